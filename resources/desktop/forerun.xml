<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-forerun-project">
    <comment>Forerun project</comment>
    <comment xml:lang="de">Forerun-Projekt</comment>
    <comment xml:lang="zh_CN">Forerun 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="forerun"/>
    <glob pattern="*.forerun"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="FRUN"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-pepa">
    <comment>PEPA model</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pepa"/>
    <glob pattern="*.gpepa"/>
  </mime-type>
</mime-info>
