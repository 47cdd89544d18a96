<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.forerun.Workbench</id>
  <name>Forerun</name>
  <summary>Predict, plan, run and watch scientific workflows</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Forerun tells you how long a scientific workflow will take, and where each step should run.
      It fits models to past runs, plans the workflow on a pool of machines, and shows the Gantt chart.
    </p>
    <p>
      It runs the plan on your computer or on Slurm, and tells you while a task is slow, and why.
      It opens the files of Snakemake, Nextflow, Pegasus and DAGMan.
    </p>
  </description>
  <launchable type="desktop-id">org.forerun.Workbench.desktop</launchable>
  <provides>
    <binary>forerun</binary>
    <binary>forerun-workbench</binary>
    <mediatype>application/x-forerun-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
