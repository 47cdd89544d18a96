<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Vector picture (*.svg)</source>
        <translation>矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>图片 (*.png)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Times as fast as the best on one rank</source>
        <translation>相对单进程最佳结果的加速倍数</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Communicating</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Share of the ranks&apos; time</source>
        <translation>占各进程时间的比例</translation>
    </message>
    <message>
        <source>Which is quickest</source>
        <translation>哪个最快</translation>
    </message>
    <message>
        <source>fitted constant</source>
        <translation>拟合的常数</translation>
    </message>
    <message>
        <source>imported times</source>
        <translation>导入的时间</translation>
    </message>
    <message>
        <source>differs by task</source>
        <translation>因任务而异</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>All, on average</source>
        <translation>全部（平均）</translation>
    </message>
    <message>
        <source>Misses in L%1</source>
        <translation>L%1 未命中</translation>
    </message>
    <message>
        <source>Misses in the TLB</source>
        <translation>TLB 未命中</translation>
    </message>
    <message>
        <source>Getting new pages</source>
        <translation>分配新页</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>浮点运算</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>读内存</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>写内存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>发送字节数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 by block</source>
        <translation>各代码块的%1</translation>
    </message>
    <message>
        <source>Share of: %1</source>
        <translation>占比：%1</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>%1: × %2 if doubled</source>
        <translation>%1：加倍后 × %2</translation>
    </message>
    <message>
        <source>Times the parameter&apos;s value</source>
        <translation>参数值的倍数</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Asserted against measured</source>
        <translation>断言值与实测值对比</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Sums of inner blocks</source>
        <translation>内层代码块之和</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Measured in one call</source>
        <translation>单次调用实测值</translation>
    </message>
    <message>
        <source>Asserted</source>
        <translation>断言值</translation>
    </message>
    <message>
        <source>Days of the log</source>
        <translation>日志天数</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>Bound for this job</source>
        <translation>此作业的上界</translation>
    </message>
    <message>
        <source>Jobs within their bound</source>
        <translation>未超出上界的作业</translation>
    </message>
    <message>
        <source>Past it</source>
        <translation>超出上界</translation>
    </message>
    <message>
        <source>Waits and their bound</source>
        <translation>等待时间及其上界</translation>
    </message>
    <message>
        <source>Within their bound so far</source>
        <translation>迄今未超出上界的比例</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Up to the bound</source>
        <translation>直至上界</translation>
    </message>
    <message>
        <source>Wait against job size</source>
        <translation>等待时间与作业规模</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>forerun::AdviceDialog</name>
    <message>
        <source>Advising requests</source>
        <translation>正在生成申请建议</translation>
    </message>
    <message>
        <source>Request Advice</source>
        <translation>资源申请建议</translation>
    </message>
    <message>
        <source>Request text</source>
        <translation>申请文本</translation>
    </message>
    <message>
        <source>Cancelled. Change the risk to start again.</source>
        <translation>已取消。修改风险值即可重新开始。</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>资源申请</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Advice comes from past runs, and this project has none.
Open a trace, a log or a table of runs, or use File &gt; Trial Runs.</source>
        <translation>建议来自历史运行，而此项目还没有。
请打开跟踪文件、日志或运行记录表，或使用“文件 &gt; 试运行”。</translation>
    </message>
    <message>
        <source>Working out the requests…</source>
        <translation>正在计算申请量…</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>合计：%1。</translation>
    </message>
    <message>
        <source>Save Requests</source>
        <translation>保存资源申请</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Limit hours saved</source>
        <translation>节省的时限（小时）</translation>
    </message>
    <message>
        <source>GiB-hours saved</source>
        <translation>节省的 GiB·小时</translation>
    </message>
    <message>
        <source>Core-hours saved</source>
        <translation>节省的核时</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Size of the inputs</source>
        <translation>输入的大小</translation>
    </message>
    <message>
        <source>&amp;Risk that a job is killed</source>
        <translation>作业被终止的风险(&amp;R)</translation>
    </message>
    <message>
        <source>Size of the &amp;inputs</source>
        <translation>输入的大小(&amp;I)</translation>
    </message>
</context>
<context>
    <name>forerun::AlgorithmsPage</name>
    <message>
        <source>Comparing algorithms</source>
        <translation>正在比较算法</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Planning with every algorithm…</source>
        <translation>正在用每种算法规划…</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>完成用时</translation>
    </message>
    <message>
        <source>no plan is shorter than %1</source>
        <translation>任何计划都不短于 %1</translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1（已选）</translation>
    </message>
    <message>
        <source>%1  (+%2)</source>
        <translation>%1  (+%2)</translation>
    </message>
    <message>
        <source>Without a plan, it would take %1 times as long</source>
        <translation>若不做计划，用时将是 %1 倍</translation>
    </message>
    <message>
        <source>A plan gains nothing here</source>
        <translation>此处做计划没有收益</translation>
    </message>
    <message>
        <source>“dynamic” is what an engine does with no plan: it sends each ready task to the first free node.</source>
        <translation>“dynamic”是引擎在没有计划时的做法：把每个就绪任务发往第一个空闲节点。</translation>
    </message>
</context>
<context>
    <name>forerun::AnalyzeDialog</name>
    <message>
        <source>Analyze Source</source>
        <translation>分析源代码</translation>
    </message>
    <message>
        <source>Analyzing</source>
        <translation>正在分析</translation>
    </message>
    <message>
        <source>C files, as in lu.c</source>
        <translation>C 文件，如 lu.c</translation>
    </message>
    <message>
        <source>Counts the flops, accesses and messages of a function and of what it calls. Nothing is run.</source>
        <translation>统计函数及其所调用函数的浮点运算、访存和消息数量。不会运行任何程序。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>the outermost</source>
        <translation>最外层函数</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>编译选项</translation>
    </message>
    <message>
        <source>any -D and -I beyond compile_commands.json</source>
        <translation>compile_commands.json 之外的 -D 和 -I</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>未知量</translation>
    </message>
    <message>
        <source>as in trips_12=n/2; taken_15=0.1</source>
        <translation>如 trips_12=n/2; taken_15=0.1</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>剖析数据</translation>
    </message>
    <message>
        <source>gcov&apos;s text or JSON, to fill unknowns</source>
        <translation>gcov 的文本或 JSON，用于填充未知量</translation>
    </message>
    <message>
        <source>The model was added, with parameters for what depends on data: %1. To fill them, write their values or name a profile, and start again.</source>
        <translation>已添加模型，依赖数据的部分以参数表示：%1。要填充它们，请写出取值或指定剖析数据，然后重新开始。</translation>
    </message>
    <message>
        <source>Name the C file to analyze.</source>
        <translation>请指定要分析的 C 文件。</translation>
    </message>
</context>
<context>
    <name>forerun::AnswerPage</name>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>没有结果</translation>
    </message>
    <message>
        <source>This was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>It starts again when you come back to this page.</source>
        <translation>回到此页时会重新开始。</translation>
    </message>
</context>
<context>
    <name>forerun::AttemptFactSheet</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Planned time</source>
        <translation>计划用时</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Planned start</source>
        <translation>计划开始</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>Lacked a core</source>
        <translation>等待核心时长</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Time asked</source>
        <translation>申请时间</translation>
    </message>
    <message>
        <source>Memory asked</source>
        <translation>申请内存</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Queued for</source>
        <translation>排队时长</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Slurm 作业</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation>运行时长</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>已用时</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1 次尝试，共 %2 次</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>规划算法</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1（离散度为假定值）</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Select a task to see its attempts and its output.</source>
        <translation>选择一个任务，查看其各次尝试和输出。</translation>
    </message>
</context>
<context>
    <name>forerun::AutosaveSlot</name>
    <message>
        <source>cannot write to this folder</source>
        <translation>无法写入此文件夹</translation>
    </message>
    <message>
        <source>check its permissions and free space</source>
        <translation>请检查其权限和剩余空间</translation>
    </message>
</context>
<context>
    <name>forerun::BackgroundJob</name>
    <message>
        <source>internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>please report it</source>
        <translation>请报告此问题</translation>
    </message>
</context>
<context>
    <name>forerun::BlockTree</name>
    <message>
        <source>fails</source>
        <translation>不成立</translation>
    </message>
    <message>
        <source>its parts do not add up</source>
        <translation>各部分之和不符</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>代码块</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>代码块</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>One call</source>
        <translation>单次调用</translation>
    </message>
    <message>
        <source>↻ %1</source>
        <translation>↻ %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>forerun::ChainPage</name>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>A shortest way there</source>
        <translation>到达该处的一条最短路径</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>马尔可夫链</translation>
    </message>
    <message>
        <source>States: %L1. Transitions: %L2.</source>
        <translation>状态数：%L1。转移数：%L2。</translation>
    </message>
    <message>
        <source>It can deadlock, and then these wait: %1.</source>
        <translation>可能死锁，届时以下各项将一直等待：%1。</translation>
    </message>
    <message>
        <source>It stops as intended, and there is no deadlock.</source>
        <translation>按预期停止，没有死锁。</translation>
    </message>
    <message>
        <source>There is no deadlock.</source>
        <translation>没有死锁。</translation>
    </message>
    <message>
        <source>It never comes to %1.</source>
        <translation>永远不会到达 %1。</translation>
    </message>
    <message>
        <source>With a chance of %1 it comes to %2, after %3 on average (90%: %4 to %5).</source>
        <translation>到达 %2 的概率为 %1，平均用时 %3（90%：%4 至 %5）。</translation>
    </message>
</context>
<context>
    <name>forerun::CheckDialog</name>
    <message>
        <source>Check Assertions</source>
        <translation>检查断言</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>as in mpirun -n {p} ./solver {n}</source>
        <translation>如 mpirun -n {p} ./solver {n}</translation>
    </message>
    <message>
        <source>as in p=1,4; n=100,200</source>
        <translation>如 p=1,4; n=100,200</translation>
    </message>
    <message>
        <source>Each size is run once, under Valgrind if there are no hardware counters. Small sizes will do.</source>
        <translation>每种规模运行一次；若没有硬件计数器，则在 Valgrind 下运行。小规模即可。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>跟踪文件</translation>
    </message>
    <message>
        <source>a folder from earlier runs, with or without a program</source>
        <translation>以往运行留下的文件夹，程序可填可不填</translation>
    </message>
    <message>
        <source>Write the program to run, or name a folder of traces.</source>
        <translation>请填写要运行的程序，或指定跟踪文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>第 %1 次运行，共 %2 次：%3</translation>
    </message>
</context>
<context>
    <name>forerun::ClusterChooser</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
</context>
<context>
    <name>forerun::ClusterTable</name>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Cores each</source>
        <translation>每节点核数</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>每节点内存</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Double-click a value to try another</source>
        <translation>双击数值可尝试其他取值</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add Cluster</source>
        <translation>添加集群</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Duplicate Cluster</source>
        <translation>创建集群副本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Cluster</source>
        <translation>移除集群</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Leave Cluster Out of Plans</source>
        <translation>规划时排除此集群</translation>
    </message>
    <message>
        <source>Runs On…</source>
        <translation>运行位置…</translation>
    </message>
    <message>
        <source>Say Where the Cluster Runs…</source>
        <translation>指定集群的运行位置…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
</context>
<context>
    <name>forerun::CodeEditor</name>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>forerun::ColumnGrid</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Role of column %1</source>
        <translation>第 %1 列的用途</translation>
    </message>
    <message>
        <source>Unit of column %1</source>
        <translation>第 %1 列的单位</translation>
    </message>
    <message>
        <source>Heading of column %1</source>
        <translation>第 %1 列的列名</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
</context>
<context>
    <name>forerun::CommandSearch</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Words of a command</source>
        <translation>命令中的词语</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>forerun::Comparison</name>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Show a second plan below this one</source>
        <translation>在此计划下方显示另一个计划</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>不对比</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Against pool %1</source>
        <translation>对比资源池 %1</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
</context>
<context>
    <name>forerun::ComparisonTable</name>
    <message>
        <source>The plan on each pool</source>
        <translation>各资源池上的计划</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>完成用时</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>Core time</source>
        <translation>核时</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Comparing pools</source>
        <translation>正在比较资源池</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Open a workflow that can be planned, to compare pools</source>
        <translation>打开可规划的工作流，即可比较资源池</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>Click a pool to use it</source>
        <translation>点击资源池即可使用</translation>
    </message>
    <message>
        <source>%1 · ranges assume a spread of %2 where it is unknown</source>
        <translation>%1 · 离散度未知时，区间按 %2 估算</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>some times are unknown</source>
        <translation>部分时间未知</translation>
    </message>
    <message>
        <source>no plan: %1</source>
        <translation>无计划：%1</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>%1 longer</source>
        <translation>多用 %1</translation>
    </message>
    <message>
        <source>%1, at an assumed 1 core a node</source>
        <translation>%1（假定每节点 1 核）</translation>
    </message>
</context>
<context>
    <name>forerun::ContractWords</name>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1（第 %2 次尝试）</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1，进程 %2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Time for its input</source>
        <translation>相对其输入的用时</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>Time per iteration</source>
        <translation>每次迭代用时</translation>
    </message>
    <message>
        <source>Distance from signature</source>
        <translation>与特征的距离</translation>
    </message>
    <message>
        <source>CPU contention</source>
        <translation>CPU 争用</translation>
    </message>
    <message>
        <source>slow I/O</source>
        <translation>I/O 缓慢</translation>
    </message>
    <message>
        <source>memory pressure</source>
        <translation>内存压力</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>more work</source>
        <translation>工作量增加</translation>
    </message>
    <message>
        <source>cause unknown</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>was violated</source>
        <translation>曾违约</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>violated</source>
        <translation>违约</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>缓慢</translation>
    </message>
    <message>
        <source>held up</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>守约</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>held up by another rank</source>
        <translation>受其他进程拖累</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>forerun::ContractsPage</name>
    <message>
        <source>Violations of contracts</source>
        <translation>违约情况</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Note on the contracts</source>
        <translation>契约说明</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Back to Its Own Rules</source>
        <translation>恢复其自身规则</translation>
    </message>
    <message>
        <source>Contract tools</source>
        <translation>契约工具</translation>
    </message>
    <message>
        <source>Terms and Rules…</source>
        <translation>条款与规则…</translation>
    </message>
    <message>
        <source>Export a Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>the Gantt chart</source>
        <translation>甘特图</translation>
    </message>
    <message>
        <source>The run is judged by the rules on trial.</source>
        <translation>此次运行正按试用规则评判。</translation>
    </message>
    <message>
        <source>%L1 more attempts are left out. Select a task to see its own.</source>
        <translation>另有 %L1 次尝试未显示。选择任务可查看它的尝试。</translation>
    </message>
    <message>
        <source>The samples of this run cannot be shown</source>
        <translation>无法显示此次运行的采样</translation>
    </message>
    <message>
        <source>Reading the samples…</source>
        <translation>正在读取采样…</translation>
    </message>
    <message>
        <source>No task with a contract has started</source>
        <translation>尚无带契约的任务开始</translation>
    </message>
    <message>
        <source>Each appears here as it starts, unless its terms say not to watch it.</source>
        <translation>任务开始后即显示于此，除非其条款指定不监视。</translation>
    </message>
</context>
<context>
    <name>forerun::CostPage</name>
    <message>
        <source>Trading time for cost</source>
        <translation>正在权衡时间与成本</translation>
    </message>
    <message>
        <source>Cheapest Within the Deadline</source>
        <translation>截止时间内成本最低</translation>
    </message>
    <message>
        <source>Cost against time</source>
        <translation>成本与时间</translation>
    </message>
    <message>
        <source>Where each kind is cheapest</source>
        <translation>各类别在何处成本最低</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>On</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>其他集群</translation>
    </message>
    <message>
        <source>Exchange rates</source>
        <translation>换算率</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>换算率</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Fair price</source>
        <translation>合理价格</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Cost at most</source>
        <translation>成本上限</translation>
    </message>
    <message>
        <source>That is no cost</source>
        <translation>成本无效</translation>
    </message>
    <message>
        <source>Give a number in the unit of the prices, or nothing.</source>
        <translation>请按价格的单位输入数字，或留空。</translation>
    </message>
    <message>
        <source>Looking for cheaper plans…</source>
        <translation>正在寻找成本更低的计划…</translation>
    </message>
    <message>
        <source>There is no cost yet</source>
        <translation>尚无成本</translation>
    </message>
    <message>
        <source>Give every task a time or a model.</source>
        <translation>请为每个任务指定时间或模型。</translation>
    </message>
    <message>
        <source>The fastest plan is also the cheapest, at %1</source>
        <translation>最快的计划成本也最低，为 %1</translation>
    </message>
    <message>
        <source>From %1 for %2, to %3 for %4</source>
        <translation>从用时 %1、成本 %2，到用时 %3、成本 %4</translation>
    </message>
    <message>
        <source>Click a point to take that plan.</source>
        <translation>点击一个点即可采用该计划。</translation>
    </message>
    <message>
        <source>Click a point to take that plan. Clusters without a price count by their exchange rate.</source>
        <translation>点击一个点即可采用该计划。没有价格的集群按其换算率计价。</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>完成用时</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>当前计划</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>forerun::DeadlinePage</name>
    <message>
        <source>Sizing for the deadline</source>
        <translation>正在按截止时间估算节点</translation>
    </message>
    <message>
        <source>Use These Nodes</source>
        <translation>使用这些节点</translation>
    </message>
    <message>
        <source>Time against nodes</source>
        <translation>时间与节点数</translation>
    </message>
    <message>
        <source>Cost against nodes</source>
        <translation>成本与节点数</translation>
    </message>
    <message>
        <source>2h or 09:00</source>
        <translation>2h 或 09:00</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Use these nodes</source>
        <translation>使用这些节点</translation>
    </message>
    <message>
        <source>Add them to the project as a pool, and plan on that</source>
        <translation>将它们作为资源池加入项目，并在其上规划</translation>
    </message>
    <message>
        <source>Finish within</source>
        <translation>完成期限</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>That is no deadline</source>
        <translation>截止时间无效</translation>
    </message>
    <message>
        <source>What does it take to finish in time?</source>
        <translation>按时完成需要多少资源？</translation>
    </message>
    <message>
        <source>Enter a deadline above, to find the cheapest nodes that meet it.</source>
        <translation>在上方输入截止时间，即可找出能按时完成且成本最低的节点。</translation>
    </message>
    <message>
        <source>Looking for the cheapest nodes…</source>
        <translation>正在寻找成本最低的节点…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) of %1</source>
        <translation>
            <numerusform>%1 的 %Ln 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Tasks that must follow each other take %1 even on the fastest nodes, most of it in %2.</source>
        <translation>必须依次执行的任务即使在最快的节点上也需 %1，主要耗在 %2。</translation>
    </message>
    <message>
        <source>The pool has too few nodes, or too slow a network: the best plan found takes %1.</source>
        <translation>资源池节点太少或网络太慢：找到的最佳计划需 %1。</translation>
    </message>
    <message>
        <source>The plan takes %1, but task times vary too much.</source>
        <translation>计划用时 %1，但任务时间波动太大。</translation>
    </message>
    <message>
        <source>That is with %1 = %2, the worst quality allowed.</source>
        <translation>此时 %1 = %2，为允许的最低质量。</translation>
    </message>
    <message>
        <source>That is with %1 = %2, the best quality.</source>
        <translation>此时 %1 = %2，为最高质量。</translation>
    </message>
    <message>
        <source>That is with %1 = %2, the best quality that fits.</source>
        <translation>此时 %1 = %2，为能按时完成的最高质量。</translation>
    </message>
    <message>
        <source>The plan favours the tasks that vary most.</source>
        <translation>计划优先照顾波动最大的任务。</translation>
    </message>
    <message>
        <source>Of %L1 fresh rehearsals, %2 were in time (spread assumed).</source>
        <translation>在 %L1 次新的演练中，%2 按时完成（离散度为假定值）。</translation>
    </message>
    <message>
        <source>Of %L1 fresh rehearsals, %2 were in time.</source>
        <translation>在 %L1 次新的演练中，%2 按时完成。</translation>
    </message>
    <message>
        <source>It holds %1, and costs %2.</source>
        <translation>占用 %1，成本为 %2。</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>占用 %1。</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>选用 %1</translation>
    </message>
    <message>
        <source>Out of reach. The earliest is %1, with %2</source>
        <translation>无法达成。最快需 %1，使用 %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>cheapest in time</source>
        <translation>按时且成本最低</translation>
    </message>
    <message>
        <source>earliest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>%1% of runs</source>
        <translation>%1% 的运行</translation>
    </message>
    <message>
        <source>Finishes within</source>
        <translation>完成用时不超过</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Core-hours held</source>
        <translation>占用核时</translation>
    </message>
</context>
<context>
    <name>forerun::Demonstration</name>
    <message>
        <source>&amp;Demonstrate Contracts</source>
        <translation>演示契约(&amp;D)</translation>
    </message>
    <message>
        <source>Runs a small MPI solver on this computer, in ~/forerun-examples</source>
        <translation>在本机的 ~/forerun-examples 中运行一个小型 MPI 求解器</translation>
    </message>
</context>
<context>
    <name>forerun::DetailsPage</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The selected task, kind or cluster is described here.</source>
        <translation>此处显示所选任务、类别或集群的信息。</translation>
    </message>
</context>
<context>
    <name>forerun::DiskNotice</name>
    <message>
        <source>Changes on disk</source>
        <translation>磁盘上的更改</translation>
    </message>
    <message>
        <source>Not saved: another program has changed “%1”, and saving would undo that.</source>
        <translation>未保存：其他程序已更改“%1”，保存会覆盖这些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Another program has changed this project, “%1”.</source>
        <translation>其他程序已更改此项目“%1”。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Changed on disk: %1. Reloading replaces what was imported, and can be undone.</source>
        <translation>磁盘上已更改：%1。重新加载会替换已导入的内容，可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Reload and Lose My Changes</source>
        <translation>重新加载并放弃我的更改(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Ignore</source>
        <translation>忽略(&amp;I)</translation>
    </message>
</context>
<context>
    <name>forerun::Document</name>
    <message>
        <source>another program holds the project</source>
        <translation>项目正被其他程序占用</translation>
    </message>
    <message>
        <source>try again when it has ended</source>
        <translation>请在其结束后重试</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>say how to read it, with File &gt; Import Table</source>
        <translation>请通过“文件 &gt; 导入表格”指定读取方式</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开文件</translation>
    </message>
</context>
<context>
    <name>forerun::EdgeForm</name>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>a task&apos;s id</source>
        <translation>任务 ID</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>as in 120MB</source>
        <translation>如 120MB</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>传递内容</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>forerun::Edits</name>
    <message>
        <source>Choose workflow</source>
        <translation>选择工作流</translation>
    </message>
    <message>
        <source>Choose pool</source>
        <translation>选择资源池</translation>
    </message>
    <message>
        <source>Choose algorithm</source>
        <translation>选择算法</translation>
    </message>
    <message>
        <source>Remove workflow</source>
        <translation>移除工作流</translation>
    </message>
    <message>
        <source>Remove pool</source>
        <translation>移除资源池</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Change pool</source>
        <translation>更改资源池</translation>
    </message>
    <message>
        <source>like this computer</source>
        <translation>与本机相同</translation>
    </message>
    <message>
        <source>Probe the pool</source>
        <translation>探测资源池</translation>
    </message>
</context>
<context>
    <name>forerun::ExampleNotice</name>
    <message>
        <source>Running an example</source>
        <translation>运行示例</translation>
    </message>
    <message>
        <source>Copying the example</source>
        <translation>正在复制示例</translation>
    </message>
    <message>
        <source>A run writes files, so this example needs a folder of your own: %1</source>
        <translation>运行会写入文件，因此该示例需要一个您自己的文件夹：%1</translation>
    </message>
    <message>
        <source>&amp;Copy It There</source>
        <translation>复制到该处(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不(&amp;N)</translation>
    </message>
    <message>
        <source>Work in a copy of the example</source>
        <translation>使用示例的副本</translation>
    </message>
</context>
<context>
    <name>forerun::Facts</name>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 at speed 1</source>
        <translation>%1（速度为 1 时）</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Cores each</source>
        <translation>每节点核数</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>每节点内存</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>在此计划中</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>规划算法</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>完成用时</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>最后结束</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Select a task to see where it runs, and why it starts when it does.</source>
        <translation>选择一个任务，查看它在哪里运行，以及为何在那时开始。</translation>
    </message>
    <message>
        <source>Why it starts then</source>
        <translation>为何此时开始</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>所需资源</translation>
    </message>
    <message>
        <source>Recorded command</source>
        <translation>记录的命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1（已固定）</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1（离散度为假定值）</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>松弛时间</translation>
    </message>
    <message>
        <source>none: critical path</source>
        <translation>无：位于关键路径</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>实现方式</translation>
    </message>
    <message>
        <source>Critical in</source>
        <translation>关键概率</translation>
    </message>
    <message>
        <source>%1 of runs</source>
        <translation>%1 的运行</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>%1 on each of %2 nodes</source>
        <translation>%2 个节点，每个 %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>the imported file</source>
        <translation>导入的文件</translation>
    </message>
    <message>
        <source>It is not planned, since it comes after a task whose time is unknown.</source>
        <translation>未纳入计划，因为它的前置任务时间未知。</translation>
    </message>
    <message>
        <source>It is not planned, since %1.</source>
        <translation>未纳入计划，原因：%1。</translation>
    </message>
    <message>
        <source>Its job is expected to wait %1 in the queue of %2.</source>
        <translation>其作业预计在 %2 的队列中等待 %1。</translation>
    </message>
    <message>
        <source>It waits for its allocation or reservation to begin, or for room in it.</source>
        <translation>它在等待所属的资源分配或预留开始，或等待其中出现空位。</translation>
    </message>
    <message>
        <source>It waits for a gap that is long enough.</source>
        <translation>它在等待足够长的空档。</translation>
    </message>
    <message>
        <source>Nothing holds it back, so it starts at once.</source>
        <translation>没有任何阻碍，因此立即开始。</translation>
    </message>
    <message>
        <source>It waits for the data of %1, which takes %2 to arrive.</source>
        <translation>它在等待 %1 的数据，传输需 %2。</translation>
    </message>
    <message>
        <source>It starts as soon as %1 has ended.</source>
        <translation>%1 一结束，它就开始。</translation>
    </message>
    <message>
        <source>It is ready %1 earlier, but waits until %2 frees a GPU.</source>
        <translation>它提前 %1 就绪，但要等 %2 释放 GPU。</translation>
    </message>
    <message>
        <source>It is ready %1 earlier, but waits until %2 frees a core.</source>
        <translation>它提前 %1 就绪，但要等 %2 释放核心。</translation>
    </message>
    <message>
        <source>It is ready %1 earlier, but waits until %2 frees memory.</source>
        <translation>它提前 %1 就绪，但要等 %2 释放内存。</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>%1, moved in %2</source>
        <translation>%1，传输用时 %2</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>前置任务</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>后续任务</translation>
    </message>
</context>
<context>
    <name>forerun::FailureTable</name>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Between failures</source>
        <translation>故障间隔</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复时间</translation>
    </message>
    <message>
        <source>The records say</source>
        <translation>记录显示</translation>
    </message>
    <message>
        <source>Take from Records</source>
        <translation>取自记录</translation>
    </message>
    <message>
        <source>Take the Failures from the Records</source>
        <translation>从记录中获取故障数据</translation>
    </message>
    <message>
        <source>Counting failures</source>
        <translation>正在统计故障</translation>
    </message>
    <message>
        <source>Mean times for one node, such as 30d and 2h</source>
        <translation>单个节点的平均时间，如 30d 和 2h</translation>
    </message>
    <message>
        <source>nothing; open the output of sacct --duplicates</source>
        <translation>无；请打开 sacct --duplicates 的输出</translation>
    </message>
    <message>
        <source>no failure in %1 of node time</source>
        <translation>在 %1 的节点时间内无故障</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failure(s): every %1 (90%: %2), repair %3</source>
        <translation>
            <numerusform>%Ln 次故障：每 %1 一次（90%：%2），修复需 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>forerun::FailuresPage</name>
    <message>
        <source>Rehearsing failures</source>
        <translation>正在演练故障</translation>
    </message>
    <message>
        <source>Open the Model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Jobs done</source>
        <translation>已完成作业</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>By</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>90% of runs</source>
        <translation>90% 的运行</translation>
    </message>
    <message>
        <source>Redo the stage</source>
        <translation>重做该阶段</translation>
    </message>
    <message>
        <source>Restart the job</source>
        <translation>重启作业</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复方式</translation>
    </message>
    <message>
        <source>One takes</source>
        <translation>每次用时</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>That is no time</source>
        <translation>时间无效</translation>
    </message>
    <message>
        <source>Give one above zero, such as 30s or 20min.</source>
        <translation>请输入大于零的时间，如 30s 或 20min。</translation>
    </message>
    <message>
        <source>No cluster says how it fails</source>
        <translation>没有集群给出故障数据</translation>
    </message>
    <message>
        <source>Give one its times between failures and to repair, on the Failures page of the Resources view.</source>
        <translation>请在“资源”视图的“故障”页中，为集群填写故障间隔和修复时间。</translation>
    </message>
    <message>
        <source>%1, spread assumed</source>
        <translation>%1，离散度为假定值</translation>
    </message>
    <message>
        <source>Rehearsals, with failures</source>
        <translation>演练，有故障</translation>
    </message>
    <message>
        <source>PEPA model, with failures</source>
        <translation>PEPA 模型，有故障</translation>
    </message>
    <message>
        <source>Rehearsals, without</source>
        <translation>演练，无故障</translation>
    </message>
    <message>
        <source>PEPA model, without</source>
        <translation>PEPA 模型，无故障</translation>
    </message>
    <message numerus="yes">
        <source>The model is of %Ln job(s): %1.</source>
        <translation>
            <numerusform>模型包含 %Ln 个作业：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without failures</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>With failures</source>
        <translation>有故障</translation>
    </message>
    <message>
        <source>A run meets %1 failures on average.</source>
        <translation>每次运行平均遇到 %1 次故障。</translation>
    </message>
    <message>
        <source>Failures add %1 to this plan</source>
        <translation>故障使此计划延长 %1</translation>
    </message>
</context>
<context>
    <name>forerun::FeedbackNotice</name>
    <message>
        <source>Re-planning the run</source>
        <translation>重新规划运行</translation>
    </message>
    <message>
        <source>Calling the runner</source>
        <translation>正在联系运行器</translation>
    </message>
    <message>
        <source>The runner is planning the rest of the run…</source>
        <translation>运行器正在规划剩余部分…</translation>
    </message>
    <message>
        <source>The run can end %1 sooner with a new plan that %2.</source>
        <translation>采用新计划可提前 %1 结束运行：%2。</translation>
    </message>
    <message>
        <source>Re-p&amp;lan</source>
        <translation>重新规划(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>选项(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Keep the Plan</source>
        <translation>保留原计划(&amp;K)</translation>
    </message>
    <message>
        <source>All Ac&amp;tions…</source>
        <translation>全部措施(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>forerun::FftwDialog</name>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>as in 2048 128K 44100</source>
        <translation>如 2048 128K 44100</translation>
    </message>
    <message>
        <source>Codelet model</source>
        <translation>Codelet 模型</translation>
    </message>
    <message>
        <source>this computer&apos;s, made on first use</source>
        <translation>本机的模型，首次使用时生成</translation>
    </message>
    <message>
        <source>&amp;In place</source>
        <translation>原位变换(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Backward</source>
        <translation>逆变换(&amp;B)</translation>
    </message>
    <message>
        <source>Co&amp;mpare with FFTW&apos;s planners</source>
        <translation>与 FFTW 的规划器比较(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Save &amp;Wisdom…</source>
        <translation>保存 Wisdom(&amp;W)…</translation>
    </message>
    <message>
        <source>Planning transforms</source>
        <translation>正在规划变换</translation>
    </message>
    <message>
        <source>Plan FFTW Transforms</source>
        <translation>规划 FFTW 变换</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>For complex transforms in one dimension and double precision.</source>
        <translation>适用于一维双精度复数变换。</translation>
    </message>
    <message>
        <source>Plans to time</source>
        <translation>实测计划数</translation>
    </message>
    <message>
        <source>Modelling this computer&apos;s codelets first, which takes about a minute…</source>
        <translation>正在先为本机的 codelet 建模，约需一分钟…</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>The codelets were modelled in %1.</source>
        <translation>codelet 建模用时 %1。</translation>
    </message>
    <message>
        <source>Save the wisdom for your program to import.</source>
        <translation>请保存 wisdom，供您的程序导入。</translation>
    </message>
    <message>
        <source>Save Wisdom</source>
        <translation>保存 Wisdom</translation>
    </message>
    <message>
        <source>Saved in %1, for fftw_import_wisdom_from_filename.</source>
        <translation>已保存到 %1，供 fftw_import_wisdom_from_filename 使用。</translation>
    </message>
</context>
<context>
    <name>forerun::FftwPicture</name>
    <message>
        <source>Shortlisted</source>
        <translation>入围</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>选定</translation>
    </message>
    <message>
        <source>FFTW plans for size %1</source>
        <translation>规模 %1 的 FFTW 计划</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>实测时间</translation>
    </message>
    <message>
        <source>As predicted</source>
        <translation>与预测一致</translation>
    </message>
</context>
<context>
    <name>forerun::FftwStudyView</name>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>规划用时</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>MEASURE plans in</source>
        <translation>MEASURE 规划用时</translation>
    </message>
    <message>
        <source>MEASURE runs in</source>
        <translation>MEASURE 运行用时</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Predicted against measured time</source>
        <translation>预测时间与实测时间对比</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Write some sizes and press Start, to see their plans here.</source>
        <translation>填写若干规模并点击“开始”，即可在此查看其计划。</translation>
    </message>
    <message>
        <source>FFTW&apos;s own planner chose, so nothing was predicted.</source>
        <translation>由 FFTW 自带的规划器选定，因此没有预测。</translation>
    </message>
    <message>
        <source>Predicted %1, measured %2: %3</source>
        <translation>预测 %1，实测 %2：%3</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>选定：%1</translation>
    </message>
</context>
<context>
    <name>forerun::FileActions</name>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>All files (*);;Forerun projects (*.forerun);;Workflows and pools (*.yaml *.yml *.json *.dax *.dag *.dot *.xml);;Records of runs (*.txt *.csv *.tsv *.psv *.log *.swf *.json *.jsonl)</source>
        <translation>所有文件 (*);;Forerun 项目 (*.forerun);;工作流和资源池 (*.yaml *.yml *.json *.dax *.dag *.dot *.xml);;运行记录 (*.txt *.csv *.tsv *.psv *.log *.swf *.json *.jsonl)</translation>
    </message>
    <message>
        <source>Open Workflows, Pools, Models, Records or a Project</source>
        <translation>打开工作流、资源池、模型、记录或项目</translation>
    </message>
    <message>
        <source>Open a Folder of Records</source>
        <translation>打开记录文件夹</translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.psv *.txt *.log);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.psv *.txt *.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Forerun projects (*.forerun)</source>
        <translation>Forerun 项目 (*.forerun)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>是否保存对此项目的更改？</translation>
    </message>
    <message>
        <source>Export Workflow</source>
        <translation>导出工作流</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Export Plan as Slurm Scripts</source>
        <translation>将计划导出为 Slurm 脚本</translation>
    </message>
    <message>
        <source>Shell scripts (*.sh)</source>
        <translation>Shell 脚本 (*.sh)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>there is nothing to report yet</source>
        <translation>尚无可报告的内容</translation>
    </message>
    <message>
        <source>wait for the plan, or mend its problems</source>
        <translation>请等待计划完成，或先解决其问题</translation>
    </message>
</context>
<context>
    <name>forerun::FinishPage</name>
    <message>
        <source>Finish times</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Tasks that may be critical</source>
        <translation>可能成为关键的任务</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Critical in</source>
        <translation>关键概率</translation>
    </message>
    <message>
        <source>In how many of the rehearsals a task was on the path that decided the end</source>
        <translation>任务在多少次演练中位于决定结束时间的路径上</translation>
    </message>
    <message>
        <source>From %L1 rehearsals of the plan.</source>
        <translation>基于此计划的 %L1 次演练。</translation>
    </message>
    <message>
        <source>A spread of %1 is assumed where it is unknown.</source>
        <translation>离散度未知时假定为 %1。</translation>
    </message>
    <message>
        <source>Transfers that share the network add %1 to the median.</source>
        <translation>共享网络的传输使中位数增加 %1。</translation>
    </message>
    <message>
        <source>Drag the line to set the deadline.</source>
        <translation>拖动该线可设置截止时间。</translation>
    </message>
    <message>
        <source>%1 of runs finish within %2</source>
        <translation>%1 的运行在 %2 内完成</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Share of runs</source>
        <translation>运行占比</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>no deadline yet</source>
        <translation>尚无截止时间</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>计划</translation>
    </message>
</context>
<context>
    <name>forerun::FitControls</name>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Plot tools</source>
        <translation>绘图工具</translation>
    </message>
    <message>
        <source>Log X</source>
        <translation>X 轴对数</translation>
    </message>
    <message>
        <source>Log Y</source>
        <translation>Y 轴对数</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>by run</source>
        <translation>按运行</translation>
    </message>
    <message>
        <source>Slice of %1</source>
        <translation>%1 的切片</translation>
    </message>
</context>
<context>
    <name>forerun::FitNotes</name>
    <message>
        <source>Likeliest laws</source>
        <translation>最可能的规律</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Next measurement</source>
        <translation>下一次测量</translation>
    </message>
    <message>
        <source>Click a law to draw it</source>
        <translation>点击规律即可绘制</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Measure next</source>
        <translation>建议测量</translation>
    </message>
    <message>
        <source>Runs at several sizes would show how it grows.</source>
        <translation>以多种规模运行，可看出其增长趋势。</translation>
    </message>
    <message>
        <source>A run at %1 (about %2) would narrow this range by %3.</source>
        <translation>在 %1 处运行一次（约 %2），可使此区间缩小 %3。</translation>
    </message>
    <message>
        <source>This range is mostly noise, which more runs will not remove.</source>
        <translation>此区间主要来自噪声，增加运行次数也无法消除。</translation>
    </message>
</context>
<context>
    <name>forerun::FitPicture</name>
    <message>
        <source>residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>runs, in order</source>
        <translation>各次运行（按顺序）</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>other machine</source>
        <translation>其他机器</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>提前终止</translation>
    </message>
    <message>
        <source>your tasks</source>
        <translation>您的任务</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>assumed range</source>
        <translation>假定区间</translation>
    </message>
    <message>
        <source>chosen law</source>
        <translation>选定的规律</translation>
    </message>
</context>
<context>
    <name>forerun::FitViewer</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Match Records…</source>
        <translation>匹配记录…</translation>
    </message>
    <message>
        <source>Include All</source>
        <translation>全部纳入</translation>
    </message>
    <message>
        <source>Bring back the excluded records</source>
        <translation>重新纳入已排除的记录</translation>
    </message>
    <message>
        <source>Use This Fit</source>
        <translation>使用此拟合</translation>
    </message>
    <message>
        <source>Plan with this fit instead of the times that the kind has now</source>
        <translation>用此拟合代替该类别现有的时间进行规划</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>基于 %1</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，在 %2 上</translation>
    </message>
    <message>
        <source>%1. The plan does not use it.</source>
        <translation>%1。计划未使用它。</translation>
    </message>
    <message>
        <source>No law</source>
        <translation>无规律</translation>
    </message>
    <message>
        <source>No run counts: each has failed or is excluded.</source>
        <translation>没有可用的运行：均已失败或被排除。</translation>
    </message>
    <message>
        <source>This model came without its records.</source>
        <translation>此模型未附带记录。</translation>
    </message>
    <message>
        <source>Click a point to exclude it or bring it back, or use the arrows and Space.</source>
        <translation>点击数据点可将其排除或重新纳入，也可使用方向键和空格键。</translation>
    </message>
    <message>
        <source>Export Fit</source>
        <translation>导出拟合</translation>
    </message>
</context>
<context>
    <name>forerun::FitWords</name>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>%1, for %3 &amp;lt; %4&lt;br&gt;%2, for %3 ≥ %4</source>
        <translation>%1，当 %3 &amp;lt; %4&lt;br&gt;%2，当 %3 ≥ %4</translation>
    </message>
    <message>
        <source>output size</source>
        <translation>输出大小</translation>
    </message>
    <message>
        <source>at least %1 (%2)</source>
        <translation>至少 %1（%2）</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>在 %1 上</translation>
    </message>
</context>
<context>
    <name>forerun::ForecastView</name>
    <message>
        <source>Plan Again</source>
        <translation>再次规划</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>Planning was cancelled</source>
        <translation>规划已取消</translation>
    </message>
    <message>
        <source>This cannot be planned</source>
        <translation>无法规划</translation>
    </message>
    <message>
        <source>No task can be placed yet</source>
        <translation>尚无可安排的任务</translation>
    </message>
    <message>
        <source>Add tasks in the Workflow view, and give each a time or a model.</source>
        <translation>请在“工作流”视图中添加任务，并为每个任务指定时间或模型。</translation>
    </message>
    <message>
        <source>There is no workflow yet</source>
        <translation>尚无工作流</translation>
    </message>
    <message>
        <source>Open or draw one from the File menu, or drop one on this window.</source>
        <translation>请通过“文件”菜单打开或绘制工作流，或将其拖放到此窗口。</translation>
    </message>
    <message>
        <source>These records have no start times</source>
        <translation>这些记录没有开始时间</translation>
    </message>
    <message>
        <source>So there is no run to draw. The Models view shows what they measured, and with a workflow there will be a plan here.</source>
        <translation>因此无法绘制运行。“模型”视图会显示其测量结果；有了工作流，此处便会显示计划。</translation>
    </message>
    <message>
        <source>The run is not drawn yet</source>
        <translation>尚未绘制运行</translation>
    </message>
    <message>
        <source>Choose it among the project&apos;s records.</source>
        <translation>请在项目的记录中选择它。</translation>
    </message>
    <message>
        <source>There are records, but no workflow yet</source>
        <translation>已有记录，但尚无工作流</translation>
    </message>
    <message>
        <source>Open or draw the workflow that they come from. Its tasks then get their times and memory from the records.</source>
        <translation>请打开或绘制这些记录所属的工作流，其任务便会从记录中获得时间和内存。</translation>
    </message>
</context>
<context>
    <name>forerun::Forecaster</name>
    <message>
        <source>Planning</source>
        <translation>正在规划</translation>
    </message>
</context>
<context>
    <name>forerun::Form</name>
    <message>
        <source>Fault</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>各不相同</translation>
    </message>
</context>
<context>
    <name>forerun::FormulaEdit</name>
    <message>
        <source>&apos;%1&apos; is not a parameter</source>
        <translation>“%1”不是参数</translation>
    </message>
</context>
<context>
    <name>forerun::GanttBoard</name>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>A Row for Each Cluster</source>
        <translation>每个集群一行</translation>
    </message>
    <message>
        <source>A Row for Each Node</source>
        <translation>每个节点一行</translation>
    </message>
    <message>
        <source>A Row for Each Core</source>
        <translation>每个核心一行</translation>
    </message>
    <message>
        <source>Fold Rows</source>
        <translation>折叠行</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
</context>
<context>
    <name>forerun::GanttCanvas</name>
    <message>
        <source>Gantt chart</source>
        <translation>甘特图</translation>
    </message>
    <message>
        <source>The arrow keys move from task to task.</source>
        <translation>用方向键在任务间移动。</translation>
    </message>
    <message>
        <source>node {}</source>
        <translation>节点 {}</translation>
    </message>
    <message>
        <source>Busy cores</source>
        <translation>占用核数</translation>
    </message>
    <message>
        <source>Waiting tasks</source>
        <translation>等待中的任务</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>{4} busy · speed {3} · nodes used: {0} of {1} · cores each: {2}</source>
        <translation>占用率 {4} · 速度 {3} · 已用节点：{0} / {1} · 每节点核数：{2}</translation>
    </message>
    <message>
        <source>and {} more</source>
        <translation>及另外 {} 项</translation>
    </message>
    <message>
        <source>Running tasks</source>
        <translation>运行中的任务</translation>
    </message>
    <message>
        <source>unknown host</source>
        <translation>未知主机</translation>
    </message>
    <message>
        <source>nodes seen: {}</source>
        <translation>出现的节点：{}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>killed or cancelled</source>
        <translation>被终止或取消</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>held for us</source>
        <translation>已为我们保留</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>The number is the most at any one time.</source>
        <translation>该数字为同一时刻的最大值。</translation>
    </message>
    <message>
        <source>At %1
%2: %3
Waiting tasks: %4</source>
        <translation>时刻 %1
%2：%3
等待中的任务：%4</translation>
    </message>
    <message>
        <source>%1
Transfers: %2</source>
        <translation>%1
传输：%2</translation>
    </message>
    <message>
        <source>At %1
%2: %3</source>
        <translation>时刻 %1
%2：%3</translation>
    </message>
</context>
<context>
    <name>forerun::GanttView</name>
    <message>
        <source>Pages of the schedule</source>
        <translation>调度页面</translation>
    </message>
    <message>
        <source>Gantt chart</source>
        <translation>甘特图</translation>
    </message>
    <message>
        <source>Gantt chart of the second plan</source>
        <translation>第二个计划的甘特图</translation>
    </message>
    <message>
        <source>Gantt Chart</source>
        <translation>甘特图</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成时间</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Which Step Matters</source>
        <translation>哪一步最重要</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Schedule tools</source>
        <translation>调度工具</translation>
    </message>
    <message>
        <source>Critical Path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Past run %1: %2</source>
        <translation>历史运行 %1：%2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not shown, for want of a known time</source>
        <translation>
            <numerusform>%1：%Ln 个任务因时间未知而未显示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, the same</source>
        <translation>%1，用时相同</translation>
    </message>
    <message>
        <source>%1, %2 longer</source>
        <translation>%1，多用 %2</translation>
    </message>
    <message>
        <source>%1, %2 shorter</source>
        <translation>%1，少用 %2</translation>
    </message>
</context>
<context>
    <name>forerun::GraphCanvas</name>
    <message>
        <source>Workflow graph</source>
        <translation>工作流图</translation>
    </message>
    <message>
        <source>The arrow keys move from task to task. The menu key lists the edits.</source>
        <translation>用方向键在任务间移动。按菜单键可列出编辑操作。</translation>
    </message>
    <message>
        <source>Double-click to add a task.
Drag from the dot on its side to another task to connect them.</source>
        <translation>双击可添加任务。
从任务侧边的圆点拖到另一个任务即可连接。</translation>
    </message>
    <message>
        <source>Cards give 90% ranges at speed 1;  * spread assumed</source>
        <translation>卡片显示速度为 1 时的 90% 区间；  * 离散度为假定值</translation>
    </message>
    <message>
        <source>Cards give 90% ranges at speed 1</source>
        <translation>卡片显示速度为 1 时的 90% 区间</translation>
    </message>
    <message numerus="yes">
        <source>Double-click to show its %Ln task(s).</source>
        <translation>
            <numerusform>双击可显示其 %Ln 个任务。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfold this kind first, to choose one of its tasks</source>
        <translation>请先展开此类别，再选择其中的任务</translation>
    </message>
    <message>
        <source>Tasks of one &apos;foreach&apos; cannot wait for each other</source>
        <translation>同一“foreach”的任务不能相互等待</translation>
    </message>
    <message>
        <source>This would close a cycle, since there is already %1</source>
        <translation>这会形成环，因为已存在 %1</translation>
    </message>
</context>
<context>
    <name>forerun::GraphCommands</name>
    <message>
        <source>Add Task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Connect First Selected to Last</source>
        <translation>将首个选中项连接到最后一个</translation>
    </message>
    <message>
        <source>Select Its Next Edge</source>
        <translation>选择其下一条边</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Fold or Unfold Its Kind</source>
        <translation>折叠或展开其类别</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>整理布局</translation>
    </message>
    <message>
        <source>connecting needs two tasks</source>
        <translation>连接需要两个任务</translation>
    </message>
    <message>
        <source>select the first, then the second with Shift</source>
        <translation>请先选择第一个，再按住 Shift 选择第二个</translation>
    </message>
</context>
<context>
    <name>forerun::GraphPicture</name>
    <message>
        <source>no time at speed 1</source>
        <translation>没有速度为 1 时的时间</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>%L1 × %2</source>
        <translation>%L1 × %2</translation>
    </message>
</context>
<context>
    <name>forerun::Headline</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The time left comes from playing the rest of the plan from how things stand, with each kind&apos;s times corrected by those of its finished tasks.</source>
        <translation>剩余时间是从当前状况出发推演余下计划得出的，各类别的时间已按其已完成任务校正。</translation>
    </message>
    <message>
        <source>No tasks yet</source>
        <translation>尚无任务</translation>
    </message>
    <message>
        <source>Double-click in the Workflow view to add one</source>
        <translation>在“工作流”视图中双击即可添加</translation>
    </message>
    <message>
        <source>Finishes in %1</source>
        <translation>完成需 %1</translation>
    </message>
    <message>
        <source>No finish time</source>
        <translation>无完成时间</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>无计划</translation>
    </message>
    <message>
        <source>Problems, below, says why</source>
        <translation>原因见下方的“问题”</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>Planning was cancelled</source>
        <translation>规划已取消</translation>
    </message>
    <message>
        <source>Open a workflow to see how long the next run will take</source>
        <translation>打开工作流，查看下次运行需要多久</translation>
    </message>
    <message>
        <source>The run took %1</source>
        <translation>此次运行用时 %1</translation>
    </message>
    <message>
        <source>1 record</source>
        <translation>1 条记录</translation>
    </message>
    <message>
        <source>%L1 records</source>
        <translation>%L1 条记录</translation>
    </message>
    <message>
        <source>No workflow</source>
        <translation>无工作流</translation>
    </message>
    <message>
        <source>Open one to see how long it will take</source>
        <translation>打开工作流，查看它需要多久</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) with no known time</source>
        <translation>
            <numerusform>%Ln 个任务时间未知</numerusform>
        </translation>
    </message>
    <message>
        <source>the others need at least %1</source>
        <translation>其余任务至少需要 %1</translation>
    </message>
    <message>
        <source>90% of runs: %1 (spread assumed)</source>
        <translation>90% 的运行：%1（离散度为假定值）</translation>
    </message>
    <message>
        <source>90% of runs: %1</source>
        <translation>90% 的运行：%1</translation>
    </message>
    <message>
        <source>planned on percentile %1</source>
        <translation>按第 %1 百分位数规划</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>成本 %1</translation>
    </message>
    <message>
        <source>no plan is shorter</source>
        <translation>没有更短的计划</translation>
    </message>
    <message>
        <source>within %1 of the best possible</source>
        <translation>与理论最优相差不超过 %1</translation>
    </message>
    <message>
        <source>The plan gives each task its mean time. The range comes from replaying it with times that vary, so it can lie above the plan: a late task delays more than an early one gains. Where a task&apos;s spread is unknown, %1 is assumed.</source>
        <translation>计划按平均时间安排每个任务。区间来自以波动的时间重放计划，因此可能高于计划用时：任务延迟造成的损失大于任务提前带来的收益。任务的离散度未知时，假定为 %1。</translation>
    </message>
    <message>
        <source>at most %1 times the best possible</source>
        <translation>至多为最优值的 %1 倍</translation>
    </message>
    <message>
        <source>Planned for %1</source>
        <translation>计划用时 %1</translation>
    </message>
</context>
<context>
    <name>forerun::HeatStrips</name>
    <message>
        <source>Heat strips</source>
        <translation>热力条</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1，时刻 %2：%3</translation>
    </message>
</context>
<context>
    <name>forerun::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>forerun::JobPane</name>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Contract on the jobs</source>
        <translation>作业契约</translation>
    </message>
    <message>
        <source>Jobs done and expected</source>
        <translation>已完成与预期完成的作业</translation>
    </message>
    <message>
        <source>Jobs done</source>
        <translation>已完成作业</translation>
    </message>
    <message>
        <source>There is no curve of jobs</source>
        <translation>没有作业曲线</translation>
    </message>
    <message>
        <source>The jobs are behind their curve</source>
        <translation>作业进度落后于曲线</translation>
    </message>
    <message>
        <source>The jobs keep to their curve</source>
        <translation>作业进度符合曲线</translation>
    </message>
    <message>
        <source>%L1 of %L2 are done, and %L3 to %L4 are expected.</source>
        <translation>已完成 %L1 / %L2，预期为 %L3 至 %L4。</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>The rest take %1 (90%: %2).</source>
        <translation>其余还需 %1（90%：%2）。</translation>
    </message>
    <message>
        <source>From now</source>
        <translation>从现在起</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>forerun::JobPlot</name>
    <message>
        <source>Jobs done</source>
        <translation>已完成作业</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>forerun::JobsPage</name>
    <message>
        <source>Each task a job</source>
        <translation>每任务一个作业</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>打包</translation>
    </message>
    <message>
        <source>Submitted ahead</source>
        <translation>提前提交</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>job submitted ahead</source>
        <translation>提前提交的作业</translation>
    </message>
    <message>
        <source>allocation</source>
        <translation>资源分配</translation>
    </message>
    <message>
        <source>slot to reserve</source>
        <translation>待预留时段</translation>
    </message>
    <message>
        <source>reservation %1</source>
        <translation>预留 %1</translation>
    </message>
    <message>
        <source>saves %1</source>
        <translation>节省 %1</translation>
    </message>
    <message>
        <source>idle cores cost %1</source>
        <translation>空闲核心成本 %1</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>Weighing the ways through the queue</source>
        <translation>正在权衡各种排队方式</translation>
    </message>
    <message>
        <source>Pack Tasks</source>
        <translation>打包任务</translation>
    </message>
    <message>
        <source>Submit Ahead</source>
        <translation>提前提交</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Ways through the queue</source>
        <translation>排队方式</translation>
    </message>
    <message>
        <source>What the plan holds</source>
        <translation>计划占用的资源</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>For</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long before its start a slot must be asked for</source>
        <translation>时段须在开始前多久申请</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提前量</translation>
    </message>
    <message>
        <source>That is no notice</source>
        <translation>提前量无效</translation>
    </message>
    <message>
        <source>Give a time such as 30min or 2h.</source>
        <translation>请输入时间，如 30min 或 2h。</translation>
    </message>
    <message>
        <source>No job is known to wait</source>
        <translation>没有已知需排队的作业</translation>
    </message>
    <message>
        <source>Give a cluster its log or its usual wait, on the Queues page of the Resources view.</source>
        <translation>请在“资源”视图的“队列”页中，为集群指定日志或通常等待时间。</translation>
    </message>
    <message>
        <source>%1, the workflow ends %2 sooner</source>
        <translation>采用“%1”方式，工作流可提前 %2 结束</translation>
    </message>
    <message>
        <source>Nothing beats a job for each task</source>
        <translation>每任务一个作业已是最佳</translation>
    </message>
    <message>
        <source>Each bar is one way on its own. The plan combines those that are ticked above, where they help.</source>
        <translation>每个条形表示单独采用一种方式。上方勾选的方式若有帮助，计划会组合使用。</translation>
    </message>
    <message>
        <source>Median finish</source>
        <translation>完成时间中位数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln single job(s) in the queue</source>
        <translation>
            <numerusform>队列中 %Ln 个单独作业</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::KindTable</name>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Kinds of the run</source>
        <translation>此次运行的类别</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>Core time</source>
        <translation>核时</translation>
    </message>
    <message>
        <source>A kind&apos;s times are means over its finished tasks. Memory is the peak.</source>
        <translation>类别的时间是其已完成任务的均值，内存为峰值。</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>forerun::LaunchDialog</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>上一页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一页(&amp;N)</translation>
    </message>
    <message>
        <source>After a failure, &amp;keep going with the tasks that do not depend on it</source>
        <translation>任务失败后，继续运行不依赖它的任务(&amp;K)</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>继续运行 %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>%1 in 90% of runs (spread assumed)</source>
        <translation>90% 的运行为 %1（离散度为假定值）</translation>
    </message>
    <message>
        <source>%1 in 90% of runs</source>
        <translation>90% 的运行为 %1</translation>
    </message>
    <message>
        <source>On a violation</source>
        <translation>违约时</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>I have read these commands, and &amp;adopt them as my own</source>
        <translation>我已阅读这些命令，并认可其为我自己的命令(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Run these commands</source>
        <translation>运行这些命令</translation>
    </message>
    <message>
        <source>Why it asks</source>
        <translation>为何询问</translation>
    </message>
    <message>
        <source>These commands are new or have changed since you last ran them. They will run as you, and may overwrite files. You are asked again only if they change on disk.</source>
        <translation>这些命令是新的，或自上次运行后有所更改。它们将以您的身份运行，并可能覆盖文件。只有它们在磁盘上发生更改时才会再次询问。</translation>
    </message>
    <message>
        <source>These commands were recorded in a run on another system. They may name programs and files that mean something else here, and they will run as you.</source>
        <translation>这些命令记录自另一系统上的运行。其中的程序和文件在此处可能另有所指，而且它们将以您的身份运行。</translation>
    </message>
    <message>
        <source>This run was not started from your workbench. The commands of its unfinished tasks will run as you.</source>
        <translation>此次运行不是从您的工作台启动的。其未完成任务的命令将以您的身份运行。</translation>
    </message>
    <message>
        <source>These commands will run as you, and may overwrite files.</source>
        <translation>这些命令将以您的身份运行，并可能覆盖文件。</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>through ssh to %1</source>
        <translation>经 ssh 连接 %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>only after a re-plan</source>
        <translation>仅在重新规划后</translation>
    </message>
    <message>
        <source># When a contract is violated</source>
        <translation># 发生违约时</translation>
    </message>
    <message>
        <source>Tasks %L1 to %L2 of %L3</source>
        <translation>第 %L1 至 %L2 个任务，共 %L3 个</translation>
    </message>
</context>
<context>
    <name>forerun::LayerDiagram</name>
    <message>
        <source>Layers</source>
        <translation>层次</translation>
    </message>
    <message>
        <source>the pool&apos;s</source>
        <translation>取自资源池</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Subtasks</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
</context>
<context>
    <name>forerun::LayeredViewer</name>
    <message>
        <source>Pictures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层次</translation>
    </message>
    <message>
        <source>Predicted trace</source>
        <translation>预测的跟踪</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Time Split</source>
        <translation>时间构成</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>最快方案</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>随 %1 变化</translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>时间未知：%1。</translation>
    </message>
    <message>
        <source>%1 takes %2: %3 computing, %4 communicating, %5 waiting</source>
        <translation>%1 用时 %2：计算 %3，通信 %4，等待 %5</translation>
    </message>
    <message numerus="yes">
        <source>The quickest of all is %1 on %Ln rank(s) of %2, in %3.</source>
        <translation>
            <numerusform>最快的是在 %2 上以 %Ln 个进程运行 %1，用时 %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 for %3</source>
        <translation>%1，%2，历时 %3</translation>
    </message>
    <message>
        <source>Model text</source>
        <translation>模型文本</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在求值</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Best choice</source>
        <translation>最佳选择</translation>
    </message>
    <message>
        <source>Export Trace…</source>
        <translation>导出跟踪文件…</translation>
    </message>
    <message>
        <source>on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>with ranks:</source>
        <translation>进程数：</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>实现</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>Parameter along the axis</source>
        <translation>横轴参数</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>导出跟踪文件</translation>
    </message>
    <message>
        <source>Traces for Chrome and Perfetto (*.json)</source>
        <translation>Chrome 和 Perfetto 跟踪文件 (*.json)</translation>
    </message>
</context>
<context>
    <name>forerun::LearningNotice</name>
    <message>
        <source>What the run changed</source>
        <translation>此次运行带来的变化</translation>
    </message>
    <message>
        <source>Learning from the run</source>
        <translation>正在从运行中学习</translation>
    </message>
    <message>
        <source>%1 measured nothing that the project lacks.</source>
        <translation>%1 没有测得项目所缺的数据。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Learn from %1</source>
        <translation>从 %1 学习</translation>
    </message>
    <message>
        <source>The records of %1 have joined the project. No predicted time changed.</source>
        <translation>%1 的记录已加入项目。预测时间均无变化。</translation>
    </message>
    <message>
        <source>The records of %1 have joined the project: %2.</source>
        <translation>%1 的记录已加入项目：%2。</translation>
    </message>
    <message>
        <source>&amp;Details…</source>
        <translation>详情(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
</context>
<context>
    <name>forerun::LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Click a kind to pick out its tasks.</source>
        <translation>点击类别可突出显示其任务。</translation>
    </message>
</context>
<context>
    <name>forerun::LessonDialog</name>
    <message>
        <source>What the Run Changed</source>
        <translation>此次运行带来的变化</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>New records</source>
        <translation>新记录</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>still %1</source>
        <translation>仍为 %1</translation>
    </message>
    <message>
        <source>Changes to the models</source>
        <translation>模型的变化</translation>
    </message>
    <message>
        <source>Figures are means over a kind&apos;s tasks, on a node of speed 1. The Models view shows each fit with its records.</source>
        <translation>数值为该类别各任务在速度为 1 的节点上的均值。“模型”视图会显示各拟合及其记录。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>及另外 %L1 项</translation>
    </message>
</context>
<context>
    <name>forerun::LinkTable</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>一端</translation>
    </message>
    <message>
        <source>And</source>
        <translation>另一端</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>添加链路</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>移除链路</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>any node</source>
        <translation>任意节点</translation>
    </message>
    <message>
        <source>any other</source>
        <translation>任意其他</translation>
    </message>
</context>
<context>
    <name>forerun::LoadBar</name>
    <message>
        <source>Lift the Load</source>
        <translation>撤除负载</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Load the rank&apos;s core</source>
        <translation>对该进程的核心加压</translation>
    </message>
    <message>
        <source>Lift the load</source>
        <translation>撤除负载</translation>
    </message>
    <message>
        <source>Load the Core of Rank %1</source>
        <translation>对进程 %1 的核心加压</translation>
    </message>
    <message>
        <source>Busy threads compete with rank %1 for core %2.</source>
        <translation>繁忙线程正与进程 %1 争用核心 %2。</translation>
    </message>
    <message>
        <source>Real load shows how a violation is found.</source>
        <translation>用真实负载演示如何发现违约。</translation>
    </message>
</context>
<context>
    <name>forerun::LogNotice</name>
    <message>
        <source>What the log cannot tell</source>
        <translation>日志无法提供的信息</translation>
    </message>
    <message>
        <source>Attach to a Snakefile or Snakemake Log, a Nextflow Trace or a Job Log</source>
        <translation>接入 Snakefile 或 Snakemake 日志、Nextflow 跟踪文件或作业日志</translation>
    </message>
    <message>
        <source>Set &amp;Total…</source>
        <translation>设置总数(&amp;T)…</translation>
    </message>
    <message>
        <source>Add &amp;Earlier Log…</source>
        <translation>添加以往日志(&amp;E)…</translation>
    </message>
    <message>
        <source>Jobs in Total</source>
        <translation>作业总数</translation>
    </message>
    <message>
        <source>How many jobs does this run have in all?</source>
        <translation>此次运行共有多少个作业？</translation>
    </message>
    <message>
        <source>Add Logs of Earlier Runs</source>
        <translation>添加以往运行的日志</translation>
    </message>
</context>
<context>
    <name>forerun::MainWindow</name>
    <message>
        <source>Main tools</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Workflow</source>
        <translation>新建工作流(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Open &amp;Folder of Records…</source>
        <translation>打开记录文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Import Table…</source>
        <translation>导入表格(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Trial Runs…</source>
        <translation>试运行(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Profile a Program…</source>
        <translation>剖析程序(&amp;P)…</translation>
    </message>
    <message>
        <source>Chec&amp;k Assertions…</source>
        <translation>检查断言(&amp;K)…</translation>
    </message>
    <message>
        <source>Analy&amp;ze Source…</source>
        <translation>分析源代码(&amp;Z)…</translation>
    </message>
    <message>
        <source>Plan FFTW Transforms…</source>
        <translation>规划 FFTW 变换…</translation>
    </message>
    <message>
        <source>Request Ad&amp;vice…</source>
        <translation>资源申请建议(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;Workflow…</source>
        <translation>导出工作流(&amp;W)…</translation>
    </message>
    <message>
        <source>Export Plan as S&amp;lurm Scripts…</source>
        <translation>将计划导出为 Slurm 脚本(&amp;L)…</translation>
    </message>
    <message>
        <source>Export &amp;Model…</source>
        <translation>导出模型(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>导出图表(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>Like the Des&amp;ktop</source>
        <translation>跟随桌面(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Contract &amp;Terms and Rules…</source>
        <translation>契约条款与规则(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Forerun</source>
        <translation>关于 Forerun(&amp;A)</translation>
    </message>
    <message>
        <source>About Forerun</source>
        <translation>关于 Forerun</translation>
    </message>
    <message>
        <source>Forerun %1 predicts and plans scientific workflows.

It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Forerun %1 用于预测和规划科学工作流。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>导出报告…</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Like the Desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Forerun starts again. All but English are machine-translated.</source>
        <translation>语言将在 Forerun 下次启动时更改。英语以外的语言均为机器翻译。</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>当前页面的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Optional &amp;Tools…</source>
        <translation>可选工具(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>forerun::ManualWindow</name>
    <message>
        <source>The manual is not at %1. Install Forerun again.</source>
        <translation>在 %1 找不到手册。请重新安装 Forerun。</translation>
    </message>
    <message>
        <source>Forerun Manual</source>
        <translation>Forerun 手册</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册（英文）</translation>
    </message>
    <message>
        <source>Pages that match</source>
        <translation>匹配的页面</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目录(&amp;C)</translation>
    </message>
</context>
<context>
    <name>forerun::MappingDialog</name>
    <message>
        <source>Map Parameters</source>
        <translation>映射参数</translation>
    </message>
    <message>
        <source>The model &apos;%1&apos; is %2.
What does each of its parameters stand for here?</source>
        <translation>模型“%1”为 %2。
它的各个参数在此处代表什么？</translation>
    </message>
    <message>
        <source>a number, or a formula of %1</source>
        <translation>数字，或关于 %1 的公式</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no valid formula</source>
        <translation>“%1”没有有效的公式</translation>
    </message>
</context>
<context>
    <name>forerun::MatchDialog</name>
    <message>
        <source>Records of</source>
        <translation>记录所属</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Describe tasks of kind</source>
        <translation>对应的任务类别</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>匹配方式</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>匹配(&amp;M)</translation>
    </message>
    <message>
        <source>Match Records to Tasks</source>
        <translation>将记录匹配到任务</translation>
    </message>
    <message>
        <source>Task kind</source>
        <translation>任务类别</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The selected records describe</source>
        <translation>所选记录对应</translation>
    </message>
    <message>
        <source>automatically</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>no kind of task</source>
        <translation>不对应任何类别</translation>
    </message>
</context>
<context>
    <name>forerun::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>forerun::ModelCurve</name>
    <message>
        <source>Model curve</source>
        <translation>模型曲线</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1（离散度为假定值）</translation>
    </message>
    <message>
        <source>Export Curve</source>
        <translation>导出曲线</translation>
    </message>
</context>
<context>
    <name>forerun::ModelDialog</name>
    <message>
        <source>Formula Model</source>
        <translation>公式模型</translation>
    </message>
    <message>
        <source>Each name in these formulas becomes a parameter of the model.</source>
        <translation>这些公式中的每个名称都会成为模型的参数。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>as it will be listed</source>
        <translation>显示在列表中的名称</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>at speed 1, as in 2s + n / 1000</source>
        <translation>速度为 1 时，如 2s + n / 1000</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>standard deviation over mean, as in 0.1</source>
        <translation>标准差与均值之比，如 0.1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Output size</source>
        <translation>输出大小</translation>
    </message>
    <message>
        <source>the model has no time</source>
        <translation>模型没有时间</translation>
    </message>
    <message>
        <source>write a formula for it</source>
        <translation>请为其编写公式</translation>
    </message>
    <message>
        <source>that name is empty or taken</source>
        <translation>名称为空或已被使用</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>请换一个</translation>
    </message>
</context>
<context>
    <name>forerun::ModelShelf</name>
    <message>
        <source>Model library</source>
        <translation>模型库</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>指定给所选项</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1

Drag it onto a task, or with Shift onto a whole kind.</source>
        <translation>%1

将其拖到任务上；按住 Shift 拖放则用于整个类别。</translation>
    </message>
    <message>
        <source>Write a model or open a model file, then drag it onto a task</source>
        <translation>编写模型或打开模型文件，然后将其拖到任务上</translation>
    </message>
</context>
<context>
    <name>forerun::ModelsView</name>
    <message>
        <source>Fit Again</source>
        <translation>重新拟合</translation>
    </message>
    <message>
        <source>Match Records…</source>
        <translation>匹配记录…</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>匹配记录</translation>
    </message>
    <message>
        <source>Trial Runs…</source>
        <translation>试运行…</translation>
    </message>
    <message>
        <source>Profile a Program…</source>
        <translation>剖析程序…</translation>
    </message>
    <message>
        <source>Check Assertions…</source>
        <translation>检查断言…</translation>
    </message>
    <message>
        <source>Drop a Nextflow trace, a Snakemake log, sacct output or any table of runs here,
or measure the command now.</source>
        <translation>将 Nextflow 跟踪文件、Snakemake 日志、sacct 输出或任意运行记录表拖放到此处，
或立即测量命令。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>The records were not fitted</source>
        <translation>记录未拟合</translation>
    </message>
    <message>
        <source>The records of %1 hold no time or size</source>
        <translation>%1 的记录不含时间或大小</translation>
    </message>
    <message>
        <source>There are no records yet</source>
        <translation>尚无记录</translation>
    </message>
    <message>
        <source>There are no records of %1</source>
        <translation>没有 %1 的记录</translation>
    </message>
</context>
<context>
    <name>forerun::MonitorView</name>
    <message>
        <source>Gantt chart of the run</source>
        <translation>此次运行的甘特图</translation>
    </message>
    <message>
        <source>Gantt chart to compare with</source>
        <translation>用于对比的甘特图</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>违约</translation>
    </message>
    <message>
        <source>Page of the monitor</source>
        <translation>监控页面</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>契约</translation>
    </message>
    <message>
        <source>Monitor tools</source>
        <translation>监控工具</translation>
    </message>
    <message>
        <source>Figures and output</source>
        <translation>数据与输出</translation>
    </message>
    <message>
        <source>By Kind</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Jobs Done</source>
        <translation>已完成作业</translation>
    </message>
    <message>
        <source>Failures (%L1)</source>
        <translation>失败（%L1）</translation>
    </message>
    <message>
        <source>its charts</source>
        <translation>其图表</translation>
    </message>
    <message>
        <source>Violations (%L1)</source>
        <translation>违约（%L1）</translation>
    </message>
    <message>
        <source>This run cannot be read</source>
        <translation>无法读取此次运行</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行…</translation>
    </message>
    <message>
        <source>No run is on show</source>
        <translation>未显示任何运行</translation>
    </message>
    <message>
        <source>Choose one in the project panel, or start another.</source>
        <translation>请在项目面板中选择一次运行，或启动新的运行。</translation>
    </message>
    <message>
        <source>This workflow has not been run yet</source>
        <translation>此工作流尚未运行过</translation>
    </message>
    <message>
        <source>Run carries out the plan. Rehearse plays it with simulated times, and runs no command. A run that is started with “forerun run” appears here by itself.</source>
        <translation>“运行”会执行计划。“演练”以模拟时间推演计划，不运行任何命令。用“forerun run”启动的运行会自动显示于此。</translation>
    </message>
    <message>
        <source>There is no run to watch</source>
        <translation>没有可监视的运行</translation>
    </message>
    <message>
        <source>Open a workflow to run it, or open the folder of a run.</source>
        <translation>请打开工作流并运行，或打开某次运行的文件夹。</translation>
    </message>
    <message>
        <source>This rehearsal</source>
        <translation>本次演练</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Other rehearsal</source>
        <translation>另一次演练</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>另一次运行</translation>
    </message>
    <message>
        <source>Rehearsed</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Its plan</source>
        <translation>其计划</translation>
    </message>
</context>
<context>
    <name>forerun::OutputPane</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Reading the output</source>
        <translation>正在读取输出</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Copy the Log&apos;s Path</source>
        <translation>复制日志路径</translation>
    </message>
    <message>
        <source>A rehearsal runs no command, so there is no output.</source>
        <translation>演练不运行命令，因此没有输出。</translation>
    </message>
    <message>
        <source>Select a task of this run to see what it prints.</source>
        <translation>选择此次运行中的任务，查看其输出。</translation>
    </message>
    <message>
        <source>This task has not started: it is %1.</source>
        <translation>此任务尚未开始，状态：%1。</translation>
    </message>
    <message>
        <source>Its output is on %1, and has not been copied here.</source>
        <translation>其输出位于 %1，尚未复制到本机。</translation>
    </message>
    <message>
        <source>There is no output.</source>
        <translation>没有输出。</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>第 %1 次尝试</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>它没有输出任何内容。</translation>
    </message>
    <message>
        <source>The first %1 are only in the log.</source>
        <translation>前 %1 仅见于日志。</translation>
    </message>
</context>
<context>
    <name>forerun::OverviewStrip</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Drag the frame to move it, or drag elsewhere to choose a stretch of time.</source>
        <translation>拖动方框可移动它，在别处拖动可选择时间段。</translation>
    </message>
</context>
<context>
    <name>forerun::OverviewTable</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 assumed</source>
        <translation>假定 %1</translation>
    </message>
    <message>
        <source>%1, extrapolated</source>
        <translation>%1，外推</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90% 区间</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>forerun::ParameterSliders</name>
    <message>
        <source>Slider of %1</source>
        <translation>%1 的滑块</translation>
    </message>
</context>
<context>
    <name>forerun::PepaScene</name>
    <message>
        <source>A line is the mean, and its band holds 90% of the runs.</source>
        <translation>曲线为均值，色带涵盖 90% 的运行。</translation>
    </message>
    <message>
        <source>Populations over time</source>
        <translation>群体数量随时间的变化</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>群体数量</translation>
    </message>
    <message>
        <source>Sweep of %1</source>
        <translation>%1 的扫描</translation>
    </message>
    <message>
        <source>Population at %1</source>
        <translation>%1 时的群体数量</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>90% of runs</source>
        <translation>90% 的运行</translation>
    </message>
    <message>
        <source>Time until done</source>
        <translation>完成所需时间</translation>
    </message>
</context>
<context>
    <name>forerun::PepaViewer</name>
    <message>
        <source>Model text</source>
        <translation>模型文本</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>群体数量</translation>
    </message>
    <message>
        <source>Without failures</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>With failures</source>
        <translation>有故障</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>this was cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>流体近似</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Up to %L1 states</source>
        <translation>最多 %L1 个状态</translation>
    </message>
    <message>
        <source>Constant to sweep</source>
        <translation>要扫描的常量</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Limit on states</source>
        <translation>状态数上限</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Markov Chain</source>
        <translation>马尔可夫链</translation>
    </message>
    <message>
        <source>Without and with the actions whose names start with fail, break or crash</source>
        <translation>分别不含和包含名称以 fail、break 或 crash 开头的动作</translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>时间未知：%1。</translation>
    </message>
    <message>
        <source>%1 after %2 (with an assumed spread, 90%: %3 to %4)</source>
        <translation>%2 后到达 %1（按假定的离散度，90%：%3 至 %4）</translation>
    </message>
    <message>
        <source>%1 after %2 (90%: %3 to %4)</source>
        <translation>%2 后到达 %1（90%：%3 至 %4）</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>方法：%1</translation>
    </message>
    <message>
        <source>Time, without failures</source>
        <translation>用时，无故障</translation>
    </message>
    <message>
        <source>Time, with failures</source>
        <translation>用时，有故障</translation>
    </message>
</context>
<context>
    <name>forerun::PlanChoices</name>
    <message>
        <source>&amp;Workflow</source>
        <translation>工作流(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Pool</source>
        <translation>资源池(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>算法(&amp;A)</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
</context>
<context>
    <name>forerun::PlanningMenu</name>
    <message>
        <source>Transfers Share the Network</source>
        <translation>传输共享网络</translation>
    </message>
    <message>
        <source>Unpredictable Tasks Take Any Idle Node</source>
        <translation>难以预测的任务可用任意空闲节点</translation>
    </message>
    <message>
        <source>Pin or Unpin the Selected Task</source>
        <translation>固定或取消固定所选任务</translation>
    </message>
    <message>
        <source>Remove All Pins</source>
        <translation>取消所有固定</translation>
    </message>
    <message>
        <source>No Search</source>
        <translation>不搜索</translation>
    </message>
    <message>
        <source>Usual Search</source>
        <translation>常规搜索</translation>
    </message>
    <message>
        <source>Search 10 Times as Long</source>
        <translation>搜索 10 倍时长</translation>
    </message>
    <message>
        <source>Search 100 Times as Long</source>
        <translation>搜索 100 倍时长</translation>
    </message>
    <message>
        <source>Plan on the %1th Percentile</source>
        <translation>按第 %1 百分位数规划</translation>
    </message>
    <message>
        <source>Plan on Mean Times</source>
        <translation>按平均时间规划</translation>
    </message>
</context>
<context>
    <name>forerun::PlaybackTools</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Go to the Latest</source>
        <translation>转到最新</translation>
    </message>
    <message>
        <source>Pause or replay (P)</source>
        <translation>暂停或回放 (P)</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Time on show</source>
        <translation>当前显示的时刻</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Live at %1</source>
        <translation>实时 %1</translation>
    </message>
    <message>
        <source>End at %1</source>
        <translation>结束于 %1</translation>
    </message>
    <message>
        <source>Replay at %1</source>
        <translation>回放至 %1</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>暂停于 %1</translation>
    </message>
</context>
<context>
    <name>forerun::PoolEdits</name>
    <message>
        <source>new pool</source>
        <translation>新资源池</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>cluster</translation>
    </message>
    <message>
        <source>New pool</source>
        <translation>新建资源池</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Duplicate pool</source>
        <translation>创建资源池副本</translation>
    </message>
    <message>
        <source>a pool needs a name</source>
        <translation>资源池需要名称</translation>
    </message>
    <message>
        <source>there is already a pool %1</source>
        <translation>资源池 %1 已存在</translation>
    </message>
    <message>
        <source>give it one of its own</source>
        <translation>请为其指定唯一的名称</translation>
    </message>
    <message>
        <source>Rename pool</source>
        <translation>重命名资源池</translation>
    </message>
    <message>
        <source>every two clusters already have a link</source>
        <translation>任意两个集群之间都已有链路</translation>
    </message>
    <message>
        <source>edit the one that you need</source>
        <translation>请编辑所需的链路</translation>
    </message>
</context>
<context>
    <name>forerun::PoolView</name>
    <message>
        <source>Pages of the resources</source>
        <translation>资源页面</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>预报</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Pool name</source>
        <translation>资源池名称</translation>
    </message>
    <message>
        <source>Type here to rename the pool</source>
        <translation>在此输入以重命名资源池</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Pool tools</source>
        <translation>资源池工具</translation>
    </message>
    <message>
        <source>New Pool</source>
        <translation>新建资源池</translation>
    </message>
    <message>
        <source>Duplicate Pool</source>
        <translation>创建资源池副本</translation>
    </message>
    <message>
        <source>Rename Pool</source>
        <translation>重命名资源池</translation>
    </message>
    <message>
        <source>Measure This Computer</source>
        <translation>测量本机</translation>
    </message>
    <message>
        <source>Compare Pools</source>
        <translation>比较资源池</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 个节点</translation>
    </message>
    <message>
        <source>%L1 nodes</source>
        <translation>%L1 个节点</translation>
    </message>
    <message>
        <source>%L1 unavailable</source>
        <translation>%L1 个不可用</translation>
    </message>
    <message>
        <source>1 core</source>
        <translation>1 核</translation>
    </message>
    <message>
        <source>%L1 cores</source>
        <translation>%L1 核</translation>
    </message>
    <message>
        <source>cores unknown</source>
        <translation>核数未知</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 个 GPU</translation>
    </message>
    <message>
        <source>%L1 GPUs</source>
        <translation>%L1 个 GPU</translation>
    </message>
    <message>
        <source>the plan keeps %1 of the cores busy</source>
        <translation>计划的核心占用率为 %1</translation>
    </message>
</context>
<context>
    <name>forerun::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>forerun::ProfileDialog</name>
    <message>
        <source>Profile a Program</source>
        <translation>剖析程序</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>正在剖析</translation>
    </message>
    <message>
        <source>as in ./matmul {n}</source>
        <translation>如 ./matmul {n}</translation>
    </message>
    <message>
        <source>as in n=60,80,100,140,180; several apart by ;</source>
        <translation>如 n=60,80,100,140,180；多个参数用 ; 分隔</translation>
    </message>
    <message>
        <source>The program runs as it is, under Valgrind, about 30 times slower. Five small sizes make a good model.</source>
        <translation>程序无需修改，在 Valgrind 下运行，约慢 30 倍。五种小规模即可得到良好的模型。</translation>
    </message>
    <message>
        <source>Stopped. Start takes up the sizes that are done.</source>
        <translation>已停止。点击“开始”会沿用已完成的规模。</translation>
    </message>
    <message>
        <source>Also pages, for the TLB</source>
        <translation>同时剖析内存页，用于 TLB</translation>
    </message>
    <message>
        <source>Write the program to profile.</source>
        <translation>请填写要剖析的程序。</translation>
    </message>
    <message>
        <source>Size %1 of %2, %3: %4 references so far</source>
        <translation>第 %1 种规模，共 %2 种，%3：已有 %4 次访存</translation>
    </message>
    <message>
        <source>The model has the sizes before that.</source>
        <translation>模型包含此前的各规模。</translation>
    </message>
</context>
<context>
    <name>forerun::ProgramDialog</name>
    <message>
        <source>Sizes</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>the program&apos;s name</source>
        <translation>程序的名称</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>Make the model %1</source>
        <translation>生成模型 %1</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
</context>
<context>
    <name>forerun::ProjectPanel</name>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Remove from Project</source>
        <translation>从项目中移除</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>资源池</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Latest of %L1 runs</source>
        <translation>最近的运行（共 %L1 次）</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Click to see the run.</source>
        <translation>点击查看此次运行。</translation>
    </message>
    <message>
        <source>These have no start times.</source>
        <translation>这些记录没有开始时间。</translation>
    </message>
    <message>
        <source>%L1 from %2</source>
        <translation>%L1 条，来自 %2</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Remove records</source>
        <translation>移除记录</translation>
    </message>
</context>
<context>
    <name>forerun::QueueChoice</name>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>通常等待时间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>its partition&apos;s jobs</source>
        <translation>其分区的作业</translation>
    </message>
</context>
<context>
    <name>forerun::QueuePage</name>
    <message>
        <source>Replaying the queue</source>
        <translation>正在回放队列</translation>
    </message>
    <message>
        <source>Waits and their bound</source>
        <translation>等待时间及其上界</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Wait against job size</source>
        <translation>等待时间与作业规模</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>That is no time</source>
        <translation>时间无效</translation>
    </message>
    <message>
        <source>Give the time that the job asks for, such as 90min or 2h.</source>
        <translation>请输入作业申请的时间，如 90min 或 2h。</translation>
    </message>
    <message>
        <source>Half start within %1, and the mean is %2.</source>
        <translation>半数作业在 %1 内开始，均值为 %2。</translation>
    </message>
    <message>
        <source>%1 That is as the pool declares it (spread assumed).</source>
        <translation>%1此结果依据资源池的声明（离散度为假定值）。</translation>
    </message>
    <message>
        <source>%1 That is as the pool declares it.</source>
        <translation>%1此结果依据资源池的声明。</translation>
    </message>
    <message>
        <source>%1 Of %L2 logged jobs, %L3% started within the bound that was known as they were submitted.</source>
        <translation>%1日志中的 %L2 个作业里，%L3% 在提交时已知的上界内开始。</translation>
    </message>
    <message>
        <source>No wait is known</source>
        <translation>等待时间未知</translation>
    </message>
    <message>
        <source>Open an SWF log or the output of sacct, and choose it above. Or give the cluster&apos;s usual wait.</source>
        <translation>请打开 SWF 日志或 sacct 的输出，并在上方选择它；或填写集群的通常等待时间。</translation>
    </message>
    <message>
        <source>There is no bound yet</source>
        <translation>尚无上界</translation>
    </message>
    <message numerus="yes">
        <source>It takes the waits of %Ln more job(s).</source>
        <translation>
            <numerusform>还需要 %Ln 个作业的等待时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a job starts within %1, with 95% chance</source>
        <translation>此类作业有 95% 的概率在 %1 内开始</translation>
    </message>
</context>
<context>
    <name>forerun::RatesLine</name>
    <message>
        <source> · caches %1</source>
        <translation> · 缓存 %1</translation>
    </message>
    <message>
        <source>Measuring this computer</source>
        <translation>正在测量本机</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Measured on %1: CPU %2 million steps/s · memory %3 · disk %4</source>
        <translation>测量于 %1：CPU %2 百万步/秒 · 内存 %3 · 磁盘 %4</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>forerun::ReactionForm</name>
    <message>
        <source>Command on a violation</source>
        <translation>违约时运行的命令</translation>
    </message>
    <message>
        <source>None. It would find the facts in $FORERUN_TASK, $FORERUN_CAUSE, …</source>
        <translation>无。命令可从 $FORERUN_TASK、$FORERUN_CAUSE… 中获取详情</translation>
    </message>
    <message>
        <source>On a violation</source>
        <translation>违约时</translation>
    </message>
    <message>
        <source>Re-p&amp;lan</source>
        <translation>重新规划(&amp;L)</translation>
    </message>
    <message>
        <source>A&amp;void the node</source>
        <translation>避开该节点(&amp;V)</translation>
    </message>
    <message>
        <source>Restart the task &amp;elsewhere</source>
        <translation>在别处重启任务(&amp;E)</translation>
    </message>
    <message>
        <source>Notify the &amp;desktop</source>
        <translation>发送桌面通知(&amp;D)</translation>
    </message>
    <message>
        <source>Run a c&amp;ommand</source>
        <translation>运行命令(&amp;O)</translation>
    </message>
    <message>
        <source>Moves tasks that have not started, if that gains at least 5% of the time left</source>
        <translation>若能节省至少 5% 的剩余时间，则迁移尚未开始的任务</translation>
    </message>
    <message>
        <source>Sends no more tasks to a node whose cores or memory other load holds</source>
        <translation>不再向核心或内存被其他负载占用的节点派发任务</translation>
    </message>
    <message>
        <source>Stops the task and starts it on another node, once, without using its retries</source>
        <translation>停止任务并在另一节点上启动，仅一次，不消耗其重试次数</translation>
    </message>
    <message>
        <source>Works with this window closed, through notify-send</source>
        <translation>通过 notify-send 发送，关闭此窗口后仍有效</translation>
    </message>
    <message>
        <source>Runs with bash in the working folder, at most twice a minute</source>
        <translation>在工作文件夹中用 bash 运行，每分钟最多两次</translation>
    </message>
</context>
<context>
    <name>forerun::RecordFitter</name>
    <message>
        <source>Fitting</source>
        <translation>正在拟合</translation>
    </message>
    <message>
        <source>Exclude or include a record</source>
        <translation>排除或纳入记录</translation>
    </message>
    <message>
        <source>Include records</source>
        <translation>纳入记录</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>匹配记录</translation>
    </message>
    <message>
        <source>Use a fit</source>
        <translation>使用拟合</translation>
    </message>
</context>
<context>
    <name>forerun::RecoveryNotice</name>
    <message>
        <source>Autosave</source>
        <translation>自动保存</translation>
    </message>
    <message>
        <source>Forerun ended unexpectedly, with unsaved changes to “%1” from %2.</source>
        <translation>Forerun 意外退出，“%1”有 %2 的更改尚未保存。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation>yyyy-MM-dd HH:mm</translation>
    </message>
    <message>
        <source>Re&amp;cover</source>
        <translation>恢复(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>Autosave failed, so a crash would lose your changes. %1: %2</source>
        <translation>自动保存失败，若程序崩溃，您的更改将会丢失。%1：%2</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>知道了(&amp;D)</translation>
    </message>
</context>
<context>
    <name>forerun::ReplanDialog</name>
    <message>
        <source>Planning the rest of the run</source>
        <translation>正在规划运行的剩余部分</translation>
    </message>
    <message>
        <source>Re-plan %1</source>
        <translation>重新规划 %1</translation>
    </message>
    <message>
        <source>What the new plan gains</source>
        <translation>新计划的收益</translation>
    </message>
    <message>
        <source>Re-&amp;plan</source>
        <translation>重新规划(&amp;P)</translation>
    </message>
    <message>
        <source>Take up this plan</source>
        <translation>采用此计划</translation>
    </message>
    <message>
        <source>Only a run that is going can be re-planned.</source>
        <translation>只有进行中的运行才能重新规划。</translation>
    </message>
    <message>
        <source>Actions so far</source>
        <translation>已采取的措施</translation>
    </message>
    <message>
        <source>&amp;Avoid</source>
        <translation>避开(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Restart elsewhere</source>
        <translation>在别处重启(&amp;R)</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>集群 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（在 %2 上）</translation>
    </message>
    <message>
        <source>%1, queued</source>
        <translation>%1，排队中</translation>
    </message>
    <message>
        <source>%1 (violated: %2)</source>
        <translation>%1（违约：%2）</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>%1 后：%2</translation>
    </message>
    <message>
        <source>None. Run &gt; Review and Run chooses what a run does by itself.</source>
        <translation>无。可在“运行 &gt; 审阅并运行”中选择运行自动采取的措施。</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>正在规划…</translation>
    </message>
    <message>
        <source>No other plan would end sooner.</source>
        <translation>没有能更早结束的计划。</translation>
    </message>
    <message>
        <source>The new plan %1. It %2.</source>
        <translation>新计划：%1。效果：%2。</translation>
    </message>
    <message>
        <source>That leaves %1 (90%: %2, spread assumed).</source>
        <translation>届时还需 %1（90%：%2，离散度为假定值）。</translation>
    </message>
    <message>
        <source>That leaves %1 (90%: %2).</source>
        <translation>届时还需 %1（90%：%2）。</translation>
    </message>
</context>
<context>
    <name>forerun::ReservationTable</name>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Name in Slurm</source>
        <translation>Slurm 中的名称</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Tasks that fit a slot do not wait in the queue</source>
        <translation>能放入预留时段的任务无需排队</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add Reservation</source>
        <translation>添加预留</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Reservation</source>
        <translation>移除预留</translation>
    </message>
    <message>
        <source>to be asked for</source>
        <translation>待申请</translation>
    </message>
    <message>
        <source>%1 into the run</source>
        <translation>运行开始后 %1</translation>
    </message>
    <message>
        <source>None yet. Add a slot, and tasks that fit it do not wait in the queue</source>
        <translation>暂无。添加一个时段，能放入其中的任务便无需排队</translation>
    </message>
</context>
<context>
    <name>forerun::ReusePictures</name>
    <message>
        <source>L%1, %2</source>
        <translation>L%1，%2</translation>
    </message>
    <message>
        <source>Share of its accesses that go at least so far</source>
        <translation>重用距离不小于此值的访问占比</translation>
    </message>
    <message>
        <source>Reuse distance, in lines</source>
        <translation>重用距离（缓存行）</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>整个程序</translation>
    </message>
    <message>
        <source>This reference</source>
        <translation>此访存引用</translation>
    </message>
    <message>
        <source>The machine&apos;s caches</source>
        <translation>机器的缓存</translation>
    </message>
    <message>
        <source>Size of the cache</source>
        <translation>缓存大小</translation>
    </message>
    <message>
        <source>Misses, of all accesses</source>
        <translation>未命中占全部访问的比例</translation>
    </message>
</context>
<context>
    <name>forerun::ReuseViewer</name>
    <message>
        <source>Reference</source>
        <translation>访存引用</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>References</source>
        <translation>访存引用</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预测时间</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Machine to compare with</source>
        <translation>用于对比的机器</translation>
    </message>
    <message>
        <source>on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>and</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Cache to rank by</source>
        <translation>排序所依据的缓存</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>At This Size</source>
        <translation>此规模下</translation>
    </message>
    <message>
        <source>Miss Ratio</source>
        <translation>未命中率</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Time by level</source>
        <translation>各层级用时</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>as profiled</source>
        <translation>与剖析时相同</translation>
    </message>
    <message>
        <source>By misses in L%1, %2</source>
        <translation>按 L%1（%2）未命中数</translation>
    </message>
    <message>
        <source>profile it at more sizes</source>
        <translation>请以更多规模剖析</translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>时间未知：%1。</translation>
    </message>
    <message>
        <source>%1: %2 (90%: %3)</source>
        <translation>%1：%2（90%：%3）</translation>
    </message>
</context>
<context>
    <name>forerun::RuleCharts</name>
    <message>
        <source>Membership</source>
        <translation>隶属度</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未定</translation>
    </message>
</context>
<context>
    <name>forerun::RuleEditor</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Checking the rules</source>
        <translation>正在检查规则</translation>
    </message>
    <message>
        <source>Check of the rules</source>
        <translation>规则检查结果</translation>
    </message>
    <message>
        <source>Input that is drawn</source>
        <translation>所绘制的输入</translation>
    </message>
    <message>
        <source>Sets of the input</source>
        <translation>输入的模糊集</translation>
    </message>
    <message>
        <source>Sets of the output</source>
        <translation>输出的模糊集</translation>
    </message>
    <message>
        <source>Output for each input</source>
        <translation>各输入对应的输出</translation>
    </message>
    <message>
        <source>These rules can judge a run. An output below 0.5 speaks for a violation.</source>
        <translation>这些规则可用于评判运行。输出低于 0.5 表示倾向于违约。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>forerun::RunActions</name>
    <message>
        <source>Cancelling the run</source>
        <translation>正在取消运行</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;view and Run…</source>
        <translation>审阅并运行(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>演练(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Cancel Run</source>
        <translation>取消运行(&amp;C)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续运行(&amp;U)</translation>
    </message>
    <message>
        <source>Re-&amp;plan and Actions…</source>
        <translation>重新规划与措施(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Learn from This Run</source>
        <translation>从此次运行中学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Open Run Folder…</source>
        <translation>打开运行文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>A&amp;ttach to Log…</source>
        <translation>接入日志(&amp;T)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rehearse &amp;at</source>
        <translation>演练速度(&amp;A)</translation>
    </message>
    <message>
        <source>A Speed to Watch</source>
        <translation>便于观看的速度</translation>
    </message>
    <message>
        <source>Real Speed</source>
        <translation>实际速度</translation>
    </message>
    <message>
        <source>%L1× Speed</source>
        <translation>%L1× 速度</translation>
    </message>
    <message>
        <source>Instant Speed</source>
        <translation>瞬间完成</translation>
    </message>
    <message>
        <source>Cancel %1? Its running tasks are stopped. Finished ones are kept, and it can be resumed.</source>
        <translation>要取消 %1 吗？运行中的任务将被停止，已完成的任务会保留，之后可以继续运行。</translation>
    </message>
    <message>
        <source>&amp;Stop the Tasks</source>
        <translation>停止任务(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep Running</source>
        <translation>保持运行(&amp;K)</translation>
    </message>
    <message>
        <source>Open the Folder of a Run</source>
        <translation>打开运行文件夹</translation>
    </message>
</context>
<context>
    <name>forerun::RunBoxes</name>
    <message>
        <source>Run on show</source>
        <translation>当前显示的运行</translation>
    </message>
    <message>
        <source>Compare the run with</source>
        <translation>运行的对比对象</translation>
    </message>
    <message>
        <source>Against its plan</source>
        <translation>对比其计划</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
</context>
<context>
    <name>forerun::RunChoice</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show the plan, a past run, or both</source>
        <translation>显示计划、历史运行或两者</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Plan and run %1</source>
        <translation>计划和运行 %1</translation>
    </message>
</context>
<context>
    <name>forerun::RunControl</name>
    <message>
        <source>Preparing the run</source>
        <translation>正在准备运行</translation>
    </message>
    <message>
        <source>Calling the runner</source>
        <translation>正在联系运行器</translation>
    </message>
</context>
<context>
    <name>forerun::RunFacts</name>
    <message>
        <source>succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>被终止</translation>
    </message>
    <message>
        <source>ran out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>等待时长</translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation>运行时长</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>%1 on each of %2 nodes</source>
        <translation>%2 个节点，每个 %1</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Past run</source>
        <translation>历史运行</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>第 %1 次尝试，共 %2 次</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>No start or time</source>
        <translation>无开始时间或用时</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation>未成功</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>未绘制</translation>
    </message>
    <message>
        <source>Select a task to see how each of its attempts went.</source>
        <translation>选择一个任务，查看其每次尝试的情况。</translation>
    </message>
    <message>
        <source>attempts: %L1</source>
        <translation>尝试：%L1</translation>
    </message>
    <message>
        <source>unsuccessful: %L1</source>
        <translation>未成功：%L1</translation>
    </message>
    <message>
        <source>retries: %L1</source>
        <translation>重试：%L1</translation>
    </message>
    <message>
        <source>not drawn: %L1</source>
        <translation>未绘制：%L1</translation>
    </message>
</context>
<context>
    <name>forerun::RunFollower</name>
    <message>
        <source>Reading the run</source>
        <translation>正在读取运行</translation>
    </message>
</context>
<context>
    <name>forerun::RunHeadline</name>
    <message>
        <source>Rehearsal</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>%1 under way</source>
        <translation>%1进行中</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>演练：%1</translation>
    </message>
    <message>
        <source>%1 %2 in %3</source>
        <translation>%1%2，用时 %3</translation>
    </message>
    <message>
        <source>%1 %2 after %3</source>
        <translation>%1%2，历时 %3</translation>
    </message>
    <message>
        <source>%L1 of %L2 finished</source>
        <translation>已完成 %L1 / %L2</translation>
    </message>
    <message>
        <source>%L1 finished</source>
        <translation>%L1 个已完成</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 个失败</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已用时 %1</translation>
    </message>
    <message>
        <source>a cluster is held up</source>
        <translation>有集群受阻</translation>
    </message>
    <message>
        <source>violated contracts: %L1</source>
        <translation>违约数：%L1</translation>
    </message>
    <message>
        <source>time left unknown: %1</source>
        <translation>剩余时间未知：%1</translation>
    </message>
    <message>
        <source>time left unknown: some tasks have no known time</source>
        <translation>剩余时间未知：部分任务的时间未知</translation>
    </message>
    <message>
        <source>in 90% of cases</source>
        <translation>90% 的情况下</translation>
    </message>
    <message>
        <source>%1 left once it is resumed</source>
        <translation>继续运行后还需 %1</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1（离散度为假定值）</translation>
    </message>
    <message>
        <source>Resume tries the unfinished tasks again</source>
        <translation>“继续运行”会重试未完成的任务</translation>
    </message>
    <message>
        <source>planned: %1 (spread assumed)</source>
        <translation>计划：%1（离散度为假定值）</translation>
    </message>
    <message>
        <source>planned: %1</source>
        <translation>计划：%1</translation>
    </message>
    <message>
        <source>met the deadline of %1</source>
        <translation>在截止时间 %1 内完成</translation>
    </message>
    <message>
        <source>missed the deadline of %1</source>
        <translation>超过了截止时间 %1</translation>
    </message>
</context>
<context>
    <name>forerun::RunList</name>
    <message>
        <source>Looking for runs</source>
        <translation>正在查找运行</translation>
    </message>
</context>
<context>
    <name>forerun::RunViewer</name>
    <message>
        <source>Drawing the run</source>
        <translation>正在绘制运行</translation>
    </message>
</context>
<context>
    <name>forerun::RunWords</name>
    <message>
        <source>pending</source>
        <translation>待运行</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Rehearsal %1</source>
        <translation>演练 %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>state unknown</source>
        <translation>状态未知</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，用时 %2</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1，历时 %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>超过 99%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>不足 1%</translation>
    </message>
    <message>
        <source>%1 chance of meeting the deadline of %2</source>
        <translation>在截止时间 %2 内完成的概率：%1</translation>
    </message>
    <message>
        <source>%1 times as long</source>
        <translation>用时为 %1 倍</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>%1% longer</source>
        <translation>多用 %1%</translation>
    </message>
    <message>
        <source>%1% shorter</source>
        <translation>少用 %1%</translation>
    </message>
</context>
<context>
    <name>forerun::SelectPage</name>
    <message>
        <source>Selecting nodes</source>
        <translation>正在筛选节点</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>组成</translation>
    </message>
    <message>
        <source>Plan on This</source>
        <translation>在此网格上规划</translation>
    </message>
    <message>
        <source>Plan the workflow on the best grid</source>
        <translation>在最佳网格上规划工作流</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>生成查询</translation>
    </message>
    <message>
        <source>Write the query that asks for what the workflow can use</source>
        <translation>按工作流能利用的资源生成查询</translation>
    </message>
    <message>
        <source>Plan on All</source>
        <translation>在全部节点上规划</translation>
    </message>
    <message>
        <source>Plan the workflow on the whole pool</source>
        <translation>在整个资源池上规划工作流</translation>
    </message>
    <message>
        <source>The query has a fault</source>
        <translation>查询有误</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>The workflow is planned on it.</source>
        <translation>工作流已在其上规划。</translation>
    </message>
    <message>
        <source>A query can use %1.</source>
        <translation>查询可使用 %1。</translation>
    </message>
    <message>
        <source>The best grid is %1</source>
        <translation>最佳网格为 %1</translation>
    </message>
    <message>
        <source>The search gave up, so better grids may exist.</source>
        <translation>搜索已提前终止，可能存在更好的网格。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln cluster(s)</source>
        <translation>
            <numerusform>%Ln 个集群中的 %L1 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::SeriesPage</name>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Forecast from the values before</source>
        <translation>根据此前数值得出的预报</translation>
    </message>
    <message>
        <source>Since the first measurement</source>
        <translation>自首次测量起</translation>
    </message>
    <message>
        <source>%1 (a second)</source>
        <translation>%1（每秒）</translation>
    </message>
    <message>
        <source>Forecasting</source>
        <translation>正在预报</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数据点数</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个值</translation>
    </message>
    <message>
        <source>Usual error</source>
        <translation>典型误差</translation>
    </message>
    <message>
        <source>By</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Measurements and forecasts</source>
        <translation>测量值与预报值</translation>
    </message>
    <message>
        <source>Probing the pool</source>
        <translation>正在探测资源池</translation>
    </message>
    <message>
        <source>Probe Now</source>
        <translation>立即探测</translation>
    </message>
    <message>
        <source>Measure the way to each host, and the load of this computer</source>
        <translation>测量到各主机的链路以及本机的负载</translation>
    </message>
    <message>
        <source>Nothing has been measured yet</source>
        <translation>尚无测量数据</translation>
    </message>
    <message>
        <source>Probe the pool, or open a table with the columns time, from, to, and bandwidth, latency or load. Runs that copy files add their own.</source>
        <translation>请探测资源池，或打开含 time、from、to 列以及 bandwidth、latency 或 load 列的表格。复制文件的运行也会添加自己的测量值。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Plans use the next value of each series</source>
        <translation>计划使用各序列的下一个值</translation>
    </message>
    <message>
        <source>Several simple predictors follow a series, and the one that has erred least answers.</source>
        <translation>多个简单预测器同时跟踪一个序列，采用误差最小者的结果。</translation>
    </message>
</context>
<context>
    <name>forerun::SignatureChart</name>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>发送字节数</translation>
    </message>
    <message>
        <source>File I/O</source>
        <translation>文件 I/O</translation>
    </message>
    <message>
        <source>CPU time outside MPI</source>
        <translation>MPI 之外的 CPU 时间</translation>
    </message>
    <message>
        <source>Instructions a second</source>
        <translation>每秒指令数</translation>
    </message>
    <message>
        <source>Flops a second</source>
        <translation>每秒浮点运算数</translation>
    </message>
    <message>
        <source>Each second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>other ranks</source>
        <translation>其他进程</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近</translation>
    </message>
    <message>
        <source>far</source>
        <translation>远</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>学习中</translation>
    </message>
    <message>
        <source>%1 σ</source>
        <translation>%1 σ</translation>
    </message>
</context>
<context>
    <name>forerun::SizeSlider</name>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
</context>
<context>
    <name>forerun::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Assertions</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>The model does not have this block&apos;s source.</source>
        <translation>模型不含此代码块的源代码。</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
</context>
<context>
    <name>forerun::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Variant calling</source>
        <translation>变异检测</translation>
    </message>
    <message>
        <source>A real pipeline, timed from its runs</source>
        <translation>真实的流程，时间取自实际运行</translation>
    </message>
    <message>
        <source>Sky mosaic</source>
        <translation>天图拼接</translation>
    </message>
    <message>
        <source>Hundreds of tasks on three unlike clusters</source>
        <translation>三个异构集群上的数百个任务</translation>
    </message>
    <message>
        <source>Weather forecast</source>
        <translation>天气预报</translation>
    </message>
    <message>
        <source>A deadline, and a resolution to trade</source>
        <translation>在截止时间与分辨率之间取舍</translation>
    </message>
    <message>
        <source>Drug screening</source>
        <translation>药物筛选</translation>
    </message>
    <message>
        <source>Queues to get through, and prices</source>
        <translation>需要排队，还要考虑价格</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>集合模拟</translation>
    </message>
    <message>
        <source>Long jobs on nodes that fail</source>
        <translation>在会出故障的节点上运行长作业</translation>
    </message>
    <message>
        <source>Live contracts</source>
        <translation>实时契约</translation>
    </message>
    <message>
        <source>An MPI solver to put under load</source>
        <translation>可施加负载的 MPI 求解器</translation>
    </message>
    <message>
        <source>Conjugate gradients</source>
        <translation>共轭梯度</translation>
    </message>
    <message>
        <source>A model from assertions in the code</source>
        <translation>由代码中的断言得出的模型</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Draw a Workflow</source>
        <translation>绘制工作流</translation>
    </message>
    <message>
        <source>or drop a workflow, a pool, a project,
records or a folder of records on this window</source>
        <translation>或将工作流、资源池、项目、
记录或记录文件夹拖放到此窗口</translation>
    </message>
    <message>
        <source>How long will your workflow take, and where should each step run?</source>
        <translation>您的工作流需要多久？每一步该在哪里运行？</translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation>您打开过的文件将列在此处。</translation>
    </message>
    <message>
        <source>Six kinds of model</source>
        <translation>六种模型</translation>
    </message>
    <message>
        <source>One small workflow that uses them all</source>
        <translation>一个用到全部模型的小型工作流</translation>
    </message>
    <message>
        <source>A slow sample</source>
        <translation>一个缓慢的样本</translation>
    </message>
    <message>
        <source>A violation, and a new plan around it</source>
        <translation>一次违约，以及绕开它的新计划</translation>
    </message>
    <message>
        <source>Self-steering sort</source>
        <translation>自导向排序</translation>
    </message>
    <message>
        <source>A program that asks its own model</source>
        <translation>查询自身模型的程序</translation>
    </message>
</context>
<context>
    <name>forerun::StateBar</name>
    <message>
        <source>Tasks by state</source>
        <translation>各状态的任务</translation>
    </message>
    <message>
        <source>Tasks finished</source>
        <translation>已完成的任务</translation>
    </message>
    <message>
        <source>Select the next such task</source>
        <translation>选择下一个此类任务</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 个%2</translation>
    </message>
    <message>
        <source>Rehearsal at %1× speed</source>
        <translation>以 %1× 速度演练</translation>
    </message>
    <message>
        <source>Rehearsal: all times are simulated</source>
        <translation>演练：所有时间均为模拟值</translation>
    </message>
</context>
<context>
    <name>forerun::StateDiagram</name>
    <message>
        <source>State diagram</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>This component is too large to draw.</source>
        <translation>此组件太大，无法绘制。</translation>
    </message>
</context>
<context>
    <name>forerun::StepsPage</name>
    <message>
        <source>Weighing steps</source>
        <translation>正在评估各步骤</translation>
    </message>
    <message>
        <source>Gain by kind</source>
        <translation>各类别的收益</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>%1 倍速度</translation>
    </message>
    <message>
        <source>If one kind of task ran</source>
        <translation>假设某一类别的任务达到</translation>
    </message>
    <message>
        <source>Planning with each kind faster…</source>
        <translation>正在逐个加速各类别并规划…</translation>
    </message>
    <message>
        <source>Gain of the whole run</source>
        <translation>整个运行的收益</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1  (%2 of the work)</source>
        <translation>%1  （占工作量的 %2）</translation>
    </message>
    <message>
        <source>%1 matters most: the run would end %2 sooner</source>
        <translation>%1 最重要：运行用时可缩短 %2</translation>
    </message>
    <message>
        <source>No one kind of task holds the run back</source>
        <translation>没有哪一类任务单独拖慢运行</translation>
    </message>
    <message>
        <source>Each bar comes from a new plan, in which that kind alone is faster.</source>
        <translation>每个条形都来自一个新计划，其中只有该类别被加速。</translation>
    </message>
</context>
<context>
    <name>forerun::StreamCharts</name>
    <message>
        <source>violated</source>
        <translation>违约</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>promised</source>
        <translation>承诺值</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>tolerated</source>
        <translation>容许值</translation>
    </message>
    <message>
        <source>range</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>worst clause</source>
        <translation>最差条款</translation>
    </message>
    <message>
        <source>this clause</source>
        <translation>此条款</translation>
    </message>
</context>
<context>
    <name>forerun::StreamFeed</name>
    <message>
        <source>Reading the samples</source>
        <translation>正在读取采样</translation>
    </message>
    <message>
        <source>the reading was cancelled</source>
        <translation>读取已取消</translation>
    </message>
    <message>
        <source>come back to this page to read them again</source>
        <translation>回到此页即可重新读取</translation>
    </message>
</context>
<context>
    <name>forerun::StreamPane</name>
    <message>
        <source>Clause</source>
        <translation>条款</translation>
    </message>
    <message>
        <source>Upright axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Measured against promised</source>
        <translation>实测值与承诺值对比</translation>
    </message>
    <message>
        <source>Contract output</source>
        <translation>契约输出</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Stream on show</source>
        <translation>当前显示的数据流</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>履约状况</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · Signature · %2</source>
        <translation>%1 · 特征 · %2</translation>
    </message>
</context>
<context>
    <name>forerun::StripPainter</name>
    <message>
        <source>was violated</source>
        <translation>曾违约</translation>
    </message>
    <message>
        <source>Worst first, of %L1</source>
        <translation>最差在前，共 %L1 项</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
</context>
<context>
    <name>forerun::SummaryChart</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>forerun::SummaryPage</name>
    <message>
        <source>There is no finish time yet</source>
        <translation>尚无完成时间</translation>
    </message>
    <message>
        <source>Give every task a time or a model.</source>
        <translation>请为每个任务指定时间或模型。</translation>
    </message>
</context>
<context>
    <name>forerun::SymbolicViewer</name>
    <message>
        <source>Counting ranks</source>
        <translation>正在计算进程数</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Memory of a rank</source>
        <translation>每进程内存</translation>
    </message>
    <message>
        <source>Fewest ranks</source>
        <translation>最少进程数</translation>
    </message>
    <message>
        <source>on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Fewest ranks for</source>
        <translation>每进程内存为</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Asserted and Measured</source>
        <translation>断言与实测</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>代码块</translation>
    </message>
    <message>
        <source>Parameter along the axis</source>
        <translation>横轴参数</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>随 %1 变化</translation>
    </message>
    <message numerus="yes">
        <source>%Ln assertion(s) held.</source>
        <translation>
            <numerusform>%Ln 条断言成立。</numerusform>
        </translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>时间未知：%1。</translation>
    </message>
    <message>
        <source>%1 (90%: %2)</source>
        <translation>%1（90%：%2）</translation>
    </message>
    <message>
        <source>%1 flops a rank</source>
        <translation>每进程 %1 次浮点运算</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>占用 %1</translation>
    </message>
    <message>
        <source>%1 sent</source>
        <translation>发送 %1</translation>
    </message>
    <message>
        <source>write a size</source>
        <translation>请填写大小</translation>
    </message>
    <message>
        <source>each: %L1</source>
        <translation>时，最少进程数：%L1</translation>
    </message>
    <message>
        <source>each: none will do</source>
        <translation>时，任何进程数均无法满足</translation>
    </message>
</context>
<context>
    <name>forerun::TableDialog</name>
    <message>
        <source>Records: %L1</source>
        <translation>记录：%L1</translation>
    </message>
    <message>
        <source>kinds: %L1</source>
        <translation>类别：%L1</translation>
    </message>
    <message>
        <source>no run times: give a column the role Run time</source>
        <translation>没有运行时间：请将某一列的用途设为 Run time（运行时间）</translation>
    </message>
    <message>
        <source>run times: %1</source>
        <translation>运行时间：%1</translation>
    </message>
    <message>
        <source>memory: up to %1</source>
        <translation>内存：最多 %1</translation>
    </message>
    <message>
        <source>parameters: %1</source>
        <translation>参数：%1</translation>
    </message>
    <message>
        <source>choose above how to read it</source>
        <translation>请在上方选择读取方式</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Use the &amp;headings of sacct&apos;s output for Open XDMoD, which this looks like</source>
        <translation>此表像是供 Open XDMoD 使用的 sacct 输出，采用其列名(&amp;H)</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>正在读取表格</translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>What would be read</source>
        <translation>读取预览</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Say what each column means. A unit applies to bare numbers.</source>
        <translation>请指定各列的含义。单位仅用于不带单位的数字。</translation>
    </message>
    <message>
        <source>As the cells show</source>
        <translation>根据单元格判断</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>小数点符号(&amp;D)</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句点：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
    </message>
    <message>
        <source>Date &amp;order</source>
        <translation>日期顺序(&amp;O)</translation>
    </message>
    <message>
        <source>Day first: 31/12</source>
        <translation>日在前：31/12</translation>
    </message>
    <message>
        <source>Month first: 12/31</source>
        <translation>月在前：12/31</translation>
    </message>
    <message>
        <source>This holds no records. Open it with File &gt; Open.</source>
        <translation>此文件不含记录。请通过“文件 &gt; 打开”打开它。</translation>
    </message>
    <message>
        <source>Read as %1, whose columns have fixed meanings.
%2</source>
        <translation>按 %1 读取，其各列含义固定。
%2</translation>
    </message>
    <message>
        <source>Not readable yet. %1</source>
        <translation>尚无法读取。%1</translation>
    </message>
</context>
<context>
    <name>forerun::TableSection</name>
    <message>
        <source>%1 tools</source>
        <translation>%1工具</translation>
    </message>
</context>
<context>
    <name>forerun::TargetDialog</name>
    <message>
        <source>Where %1 Runs</source>
        <translation>%1 的运行位置</translation>
    </message>
    <message>
        <source>Nothing: it is only planned on</source>
        <translation>无：仅用于规划</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Slurm&apos;s default</source>
        <translation>Slurm 默认值</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>as ssh takes it; empty if sbatch works here</source>
        <translation>按 ssh 的写法；本机可用 sbatch 则留空</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>on that host; empty if it shares our files</source>
        <translation>位于该主机；与本机共享文件则留空</translation>
    </message>
    <message>
        <source>one for each line, as in --account=lab</source>
        <translation>每行一个，如 --account=lab</translation>
    </message>
    <message>
        <source>Options of sbatch</source>
        <translation>sbatch 选项</translation>
    </message>
    <message>
        <source>Slurm, by ssh</source>
        <translation>Slurm（经 ssh）</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>plans only</source>
        <translation>仅规划</translation>
    </message>
</context>
<context>
    <name>forerun::TaskForm</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>the same as the id</source>
        <translation>与 ID 相同</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>as in 0.1</source>
        <translation>如 0.1</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>1, or a range such as 1..8</source>
        <translation>1，或 1..8 这样的范围</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>as in 2GiB</source>
        <translation>如 2GiB</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>派发方式</translation>
    </message>
    <message>
        <source>planned, or dynamic</source>
        <translation>planned 或 dynamic</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>不确定度</translation>
    </message>
    <message>
        <source>shared by its kind</source>
        <translation>同类别共用</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>as in i: 1..10</source>
        <translation>如 i: 1..10</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>a line for each:
path | size</source>
        <translation>每行一个：
路径 | 大小</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>as in 90s or n / 1000</source>
        <translation>如 90s 或 n / 1000</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>各不相同</translation>
    </message>
    <message>
        <source>What the model&apos;s parameters stand for</source>
        <translation>模型各参数的含义</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>With</source>
        <translation>参数映射</translation>
    </message>
    <message>
        <source>Changes go to all instances</source>
        <translation>更改将应用于所有实例</translation>
    </message>
    <message>
        <source>Changes go to %L1 tasks</source>
        <translation>更改将应用于 %L1 个任务</translation>
    </message>
</context>
<context>
    <name>forerun::TaskSearch</name>
    <message>
        <source>Find tasks</source>
        <translation>查找任务</translation>
    </message>
    <message>
        <source>Ctrl+F. Enter selects the next match.</source>
        <translation>Ctrl+F。按 Enter 选择下一个匹配项。</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>找到 %L1 个</translation>
    </message>
</context>
<context>
    <name>forerun::TermsDialog</name>
    <message>
        <source>Reading the rules</source>
        <translation>正在读取规则</translation>
    </message>
    <message>
        <source>Contract Terms and Rules</source>
        <translation>契约条款与规则</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Try on This Run</source>
        <translation>在此次运行上试用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save Rules</source>
        <translation>保存规则(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Remove Rules</source>
        <translation>移除规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Origin of the rules</source>
        <translation>规则来源</translation>
    </message>
    <message>
        <source>Result of the trial</source>
        <translation>试用结果</translation>
    </message>
    <message>
        <source>It has no rules of its own; these are a start. Edits hold from the next run on.</source>
        <translation>它没有自己的规则，可从这些规则入手。修改从下次运行起生效。</translation>
    </message>
    <message>
        <source>It has rules of its own. Edits hold from the next run on.</source>
        <translation>它有自己的规则。修改从下次运行起生效。</translation>
    </message>
    <message>
        <source>These rules are from %1. Saving puts them into the workflow, and leaves the file as it is.</source>
        <translation>这些规则来自 %1。保存会将其写入工作流，原文件保持不变。</translation>
    </message>
    <message>
        <source>Violations of tasks by the rules on trial: %L1. By the run&apos;s own: %L2.</source>
        <translation>任务违约数：按试用规则为 %L1，按运行自身的规则为 %L2。</translation>
    </message>
</context>
<context>
    <name>forerun::TermsForm</name>
    <message>
        <source>Hold it to its contract</source>
        <translation>按契约监督</translation>
    </message>
    <message>
        <source>Tune Tolerances from Past Runs</source>
        <translation>根据历史运行调整容差</translation>
    </message>
    <message>
        <source>Tuning the tolerances</source>
        <translation>正在调整容差</translation>
    </message>
    <message>
        <source>Whom the terms are for</source>
        <translation>条款适用对象</translation>
    </message>
    <message>
        <source>Tune tolerances</source>
        <translation>调整容差</translation>
    </message>
    <message>
        <source>Result of tuning</source>
        <translation>调整结果</translation>
    </message>
    <message>
        <source>It sets each kind&apos;s tolerance so that at most 1% of tasks like those of the finished runs exceed it.</source>
        <translation>设置各类别的容差，使与已完成运行中类似的任务至多有 1% 超出容差。</translation>
    </message>
    <message>
        <source>Promised time</source>
        <translation>承诺时间</translation>
    </message>
    <message>
        <source>the model&apos;s, or 10min</source>
        <translation>取自模型，或如 10min</translation>
    </message>
    <message>
        <source>Of an iteration</source>
        <translation>每次迭代</translation>
    </message>
    <message>
        <source>a share of that, or 20ms</source>
        <translation>按上项分摊，或如 20ms</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>from the spread, or 1.5</source>
        <translation>由离散度得出，或如 1.5</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>1, or from 0.1 to 10</source>
        <translation>1，或 0.1 至 10</translation>
    </message>
    <message>
        <source>Signature file</source>
        <translation>特征文件</translation>
    </message>
    <message>
        <source>learned as it runs</source>
        <translation>运行时学习</translation>
    </message>
    <message>
        <source>Rules file</source>
        <translation>规则文件</translation>
    </message>
    <message>
        <source>none, or a path</source>
        <translation>无，或填写路径</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Change the contract&apos;s %1</source>
        <translation>更改契约的 %1</translation>
    </message>
    <message>
        <source>Kind %1</source>
        <translation>类别 %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>任务 %1</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>所有任务</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>These runs have no measured, undisturbed task with a promised time.</source>
        <translation>这些运行中没有经过测量、未受干扰且有承诺时间的任务。</translation>
    </message>
    <message>
        <source>Tuned: %1.</source>
        <translation>已调整：%1。</translation>
    </message>
</context>
<context>
    <name>forerun::TextTableModel</name>
    <message>
        <source>Double-click to edit</source>
        <translation>双击以编辑</translation>
    </message>
</context>
<context>
    <name>forerun::ToolsDialog</name>
    <message>
        <source>Looking for tools</source>
        <translation>正在查找工具</translation>
    </message>
    <message>
        <source>Optional Tools</source>
        <translation>可选工具</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Enables</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>found</source>
        <translation>已找到</translation>
    </message>
</context>
<context>
    <name>forerun::TopologyPicture</name>
    <message>
        <source>Topology</source>
        <translation>拓扑</translation>
    </message>
    <message>
        <source>network: %1 · select a cluster for its links</source>
        <translation>网络：%1 · 选择集群可查看其链路</translation>
    </message>
    <message>
        <source>network: %1</source>
        <translation>网络：%1</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 个节点</translation>
    </message>
    <message>
        <source>%L1 nodes</source>
        <translation>%L1 个节点</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>占用率 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>至 %2：%1</translation>
    </message>
    <message>
        <source>%1 inside</source>
        <translation>内部：%1</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>不限</translation>
    </message>
</context>
<context>
    <name>forerun::TrialDialog</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Each run appears here as it finishes.
Four or more sizes make a good model.</source>
        <translation>每次运行完成后即显示于此。
四种或更多规模即可得到良好的模型。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Running a trial</source>
        <translation>正在试运行</translation>
    </message>
    <message>
        <source>Trial Runs</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Fitting models…</source>
        <translation>正在拟合模型…</translation>
    </message>
    <message>
        <source>Learn from a Trial</source>
        <translation>从试运行中学习</translation>
    </message>
    <message>
        <source>Run %L1 of %L2</source>
        <translation>第 %L1 次运行，共 %L2 次</translation>
    </message>
    <message>
        <source>%1, disturbed</source>
        <translation>%1，受干扰</translation>
    </message>
    <message>
        <source>Write each parameter as in n=1,2,4</source>
        <translation>请按 n=1,2,4 的形式填写每个参数</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 次运行</translation>
    </message>
    <message>
        <source>%L1 runs</source>
        <translation>%L1 次运行</translation>
    </message>
    <message>
        <source>Finished. The runs are in %1 and in the project.</source>
        <translation>已完成。运行记录已存入 %1 和项目。</translation>
    </message>
    <message>
        <source>Stopped after %L1 of %L2 runs. Start continues.</source>
        <translation>已在 %L1 次运行后停止（共 %L2 次）。点击“开始”可继续。</translation>
    </message>
</context>
<context>
    <name>forerun::TrialForm</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>for bash, as in ./simulate --size {n}</source>
        <translation>由 bash 执行，如 ./simulate --size {n}</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>one on each line, as in n=1,2,4</source>
        <translation>每行一个，如 n=1,2,4</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>预热次数</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>none, or as in 10min</source>
        <translation>无，或如 10min</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>运行目录</translation>
    </message>
    <message>
        <source>the current folder</source>
        <translation>当前文件夹</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>optional, as in reads{n}.fq</source>
        <translation>可选，如 reads{n}.fq</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>输出文件</translation>
    </message>
    <message>
        <source>optional, as in reads{n}.sam</source>
        <translation>可选，如 reads{n}.sam</translation>
    </message>
    <message>
        <source>Task kind</source>
        <translation>任务类别</translation>
    </message>
    <message>
        <source>the program&apos;s name</source>
        <translation>程序的名称</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>this computer&apos;s name</source>
        <translation>本机名称</translation>
    </message>
    <message>
        <source>Seed of the order</source>
        <translation>顺序的随机种子</translation>
    </message>
    <message>
        <source>Save runs in</source>
        <translation>记录保存到</translation>
    </message>
    <message>
        <source>a CSV to write, or to continue</source>
        <translation>要写入或续写的 CSV 文件</translation>
    </message>
    <message>
        <source>The workflow&apos;s commands run on this computer, on copies in a scratch folder. Every step then gets a fitted model.</source>
        <translation>工作流的命令将在本机运行，使用临时文件夹中的副本。之后每个步骤都会得到拟合的模型。</translation>
    </message>
    <message>
        <source>Choose Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Run In</source>
        <translation>运行目录</translation>
    </message>
    <message>
        <source>Choose File</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Save Runs In</source>
        <translation>记录保存到</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>一条命令</translation>
    </message>
    <message>
        <source>Every step of %1</source>
        <translation>%1 的每个步骤</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Write the command to measure.</source>
        <translation>请填写要测量的命令。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
</context>
<context>
    <name>forerun::TroubleList</name>
    <message>
        <source>its runner is gone</source>
        <translation>其运行器已不存在</translation>
    </message>
    <message>
        <source>The run was interrupted: %1.</source>
        <translation>运行已中断：%1。</translation>
    </message>
    <message>
        <source>The run was interrupted: %1. Resume takes it up where it stands.</source>
        <translation>运行已中断：%1。“继续运行”会从中断处接续。</translation>
    </message>
    <message>
        <source>Cluster %1 is held up since %2 into the run: %3</source>
        <translation>集群 %1 自运行开始后 %2 起受阻：%3</translation>
    </message>
    <message>
        <source>And %L1 more. Click the count of failed tasks to go through them.</source>
        <translation>另有 %L1 项。点击失败任务数可逐个查看。</translation>
    </message>
    <message>
        <source>Nothing has failed so far.</source>
        <translation>目前没有失败。</translation>
    </message>
    <message>
        <source>Nothing failed.</source>
        <translation>没有失败。</translation>
    </message>
    <message>
        <source>Double-click to see its output</source>
        <translation>双击查看其输出</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>于 %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>%1, %2: %3. %4</source>
        <translation>%1，%2：%3。%4</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>A rehearsal has no contracts.</source>
        <translation>演练没有契约。</translation>
    </message>
    <message>
        <source>No violation of a contract has been seen.</source>
        <translation>未发现违约。</translation>
    </message>
    <message>
        <source>Double-click to see it in %1</source>
        <translation>双击可在%1中查看</translation>
    </message>
    <message>
        <source>Task %1 was tried again after attempt %2: %3</source>
        <translation>任务 %1 在第 %2 次尝试后已重试：%3</translation>
    </message>
</context>
<context>
    <name>forerun::WhatIf</name>
    <message>
        <source>on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>the measured machine</source>
        <translation>被测机器</translation>
    </message>
    <message>
        <source>Write a number for %1, as in 2000, 1e6 or 2GB.</source>
        <translation>请为 %1 填写数字，如 2000、1e6 或 2GB。</translation>
    </message>
    <message>
        <source>This is extrapolated.</source>
        <translation>此结果为外推值。</translation>
    </message>
    <message>
        <source>spread assumed</source>
        <translation>离散度为假定值</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
</context>
<context>
    <name>forerun::WorkflowEdits</name>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>New workflow</source>
        <translation>新建工作流</translation>
    </message>
    <message>
        <source>Rename workflow</source>
        <translation>重命名工作流</translation>
    </message>
    <message>
        <source>that name is empty or taken</source>
        <translation>名称为空或已被使用</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>请换一个</translation>
    </message>
    <message>
        <source>Change parameters</source>
        <translation>更改参数</translation>
    </message>
    <message>
        <source>Change deadline</source>
        <translation>更改截止时间</translation>
    </message>
    <message>
        <source>Change planning</source>
        <translation>更改规划设置</translation>
    </message>
    <message>
        <source>Pin task</source>
        <translation>固定任务</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Use nodes for the deadline</source>
        <translation>使用满足截止时间的节点</translation>
    </message>
    <message>
        <source>Add task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Rename task</source>
        <translation>重命名任务</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>整理布局</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>Change data</source>
        <translation>更改数据</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>the clipboard holds no tasks</source>
        <translation>剪贴板中没有任务</translation>
    </message>
    <message>
        <source>copy some first</source>
        <translation>请先复制任务</translation>
    </message>
    <message>
        <source>Assign model</source>
        <translation>指定模型</translation>
    </message>
    <message>
        <source>Change model</source>
        <translation>更改模型</translation>
    </message>
    <message>
        <source>the workflow &apos;%1&apos; uses this model</source>
        <translation>工作流“%1”正在使用此模型</translation>
    </message>
    <message>
        <source>give its tasks another time first</source>
        <translation>请先为其任务指定其他时间</translation>
    </message>
    <message>
        <source>Remove model</source>
        <translation>移除模型</translation>
    </message>
</context>
<context>
    <name>forerun::WorkflowForm</name>
    <message>
        <source>Workflow</source>
        <translation>工作流</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>其名称</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>none, or as in 2h</source>
        <translation>无，或如 2h</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>n: 100
samples: [A, B]</source>
        <translation>n: 100
samples: [A, B]</translation>
    </message>
    <message>
        <source>Select tasks or an edge to edit them here. A right click on the graph lists all that you can do there.</source>
        <translation>选择任务或边即可在此编辑。在图上右击可列出所有可用操作。</translation>
    </message>
</context>
<context>
    <name>forerun::WorkflowView</name>
    <message>
        <source>Laying out</source>
        <translation>正在布局</translation>
    </message>
    <message>
        <source>Workflow tools</source>
        <translation>工作流工具</translation>
    </message>
    <message>
        <source>Fold by Kind</source>
        <translation>按类别折叠</translation>
    </message>
    <message>
        <source>Upstream and Downstream</source>
        <translation>上游和下游</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>按类别着色</translation>
    </message>
    <message>
        <source>Colour by time</source>
        <translation>按时间着色</translation>
    </message>
    <message>
        <source>Colour by slack</source>
        <translation>按松弛时间着色</translation>
    </message>
    <message>
        <source>New Model…</source>
        <translation>新建模型…</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新建模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
</context>
</TS>
