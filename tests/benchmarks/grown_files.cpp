#include "tests/benchmarks/grown_files.h"

#include <array>
#include <fstream>
#include <map>

namespace forerun::benchmark {
namespace {

constexpr auto allGrownFormats = std::to_array<GrownFormat>({
    {"Native YAML", 10'000, R"(tasks:
- {id: t0, time: 1, outputs: [{path: f0, size: 1MB}]}
«- {id: t@i, kind: k@k, time: @i, inputs: [f@p], outputs: [{path: f@i, size: 1MB}]}
»- {id: all, time: 1, inputs: [f0«, f@i»]}
)"},
    {"Native JSON", 10'000, R"({"tasks": [{"id": "t0", "time": 1}«,
{"id": "t@i", "kind": "k@k", "time": @i, "after": ["t@p"]}»,
{"id": "all", "time": 1, "after": ["t0"«, "t@i"»]}]}
)"},
    {"YAML with `foreach`", 10'000, R"(tasks:
- {id: t, foreach: {i: 1..@n}, time: i, outputs: [{path: "f{i}", size: 1MB}]}
- {id: all, time: 1, after: t}
)"},
    {"WfFormat", 10'000, R"({"schemaVersion": "1.5", "workflow": {"specification": {"tasks": [«
{"name": "k@k", "id": "t@i", "children": ["all"], "outputFiles": ["f@i"]},»
{"name": "all", "id": "all", "parents": [«"t@i", »"t1"], "inputFiles": [«"f@i", »"f0"]}],
"files": [«{"id": "f@i", "sizeInBytes": @i}, »{"id": "f0", "sizeInBytes": 1}]},
"execution": {"tasks": [«{"id": "t@i", "runtimeInSeconds": @i}, »
{"id": "all", "runtimeInSeconds": 1}]}}}
)"},
    {"Pegasus DAX", 10'000, R"(<adag version="3.6" name="grown">
«<job id="t@i" name="k@k" runtime="@i"><uses name="f@i" link="output" size="@i"/></job>
»<job id="all" name="all" runtime="1">«<uses name="f@i" link="input" size="@i"/>»</job>
<child ref="all">«<parent ref="t@i"/>»</child></adag>
)"},
    {"Pegasus YAML", 10'000, R"(pegasus: 5.0.4
name: grown
jobs:
«- {type: job, id: t@i, name: k@k, uses: [{lfn: f@i, type: output}]}
»- {type: job, id: all, name: all, uses: [«{lfn: f@i, type: input}, »{lfn: f0, type: input}]}
jobDependencies:
«- {id: t@i, children: [all]}
»)"},
    {"DAGMan", 10'000, R"(«JOB t@i k@k.sub
VARS t@i sample="@i"
»JOB all all.sub
PARENT« t@i» CHILD all
)"},
    {"DOT", 10'000, R"(digraph {
«t@i [kind=k@k, seconds=@i]; t@p -> t@i; t@i -> all [bytes=@i];
»}
)"},
    {"Snakemake's DOT", 10'000, R"(digraph snakemake_dag {
0[label = "all", style="rounded"];
«@i[label = "k@k\nsample: s@i", style="rounded"];
»«@i -> 0
»}
)"},
    {"Nextflow's DOT", 1'000, R"(digraph "dag" {
v0 [shape=point,label="",xlabel="Channel.fromPath"];
«o@i [shape=circle,label="",xlabel="map"]; v@i [label="LAB:STEP@i"]; v@p -> o@i; o@i -> v@i;
»}
)"},
    {"Snakemake's d3dag", 10'000, R"({"nodes": [{"id": 0, "value": {"jobid": 0, "rule": "all"}}«,
{"id": @i, "value": {"jobid": @i, "rule": "k@k"}}»],
"links": [«{"u": @i, "v": 0}, »{"u": 2, "v": 1}]}
)"},
    {"Snakemake's log", 10'000, R"(Building DAG of jobs...
«[Thu Jan  1 00:01:00 2026]
rule k@k:
    output: f@i
    jobid: @i
    wildcards: sample=s@i

»«[Thu Jan  1 00:02:00 2026]
Finished job @i.
»[Thu Jan  1 00:02:00 2026]
localrule all:
    input: f0«, f@i»
    jobid: 0
)"},
    {"STG", 10'000, R"(@n
0 0 0
«@i @i 1 @p
»@m 0 @n« @i»
)"},
    {"Nextflow's trace", 10'000, R"(task_id,name,status,exit,submit,realtime,peak_rss
«@i,K@k (s@i),COMPLETED,0,@t000,@i000,@i000
»)"},
    {"`sacct`", 10'000,
     R"(JobID|JobName|User|Partition|State|Submit|Start|Elapsed|Timelimit|NCPUS|MaxRSS
«@i|job@i|u@k|main|COMPLETED|2026-01-01T08:00:00|2026-01-01T08:10:00|01:02:03|04:00:00|4|
@i.batch|batch|||COMPLETED|2026-01-01T08:10:00|2026-01-01T08:10:00|01:02:03||4|@iK
»)"},
    {"Standard Workload Format", 30'000, R"(; Version: 2.2
«@i @i 10 @i 4 -1 -1 4 600 -1 1 @k 1 -1 1 -1 -1 -1
»)"},
    {"A table of records", 10'000, R"(kind,n,seconds
«k@k,@i,@i.5
»)"},
    {"A table of series", 10'000, R"(time,from,to,bandwidth
«@t,here,c@k,@iMB/s
»)"},
    {"Snakemake's benchmark", 1'000, R"({"s": 1, "h:m:s": "0:00:01", "max_rss": 4}
«{"s": @i, "h:m:s": "0:00:10", "max_rss": 4, "rule_name": "k@k", "wildcards": {"n": "@i"}}
»)"},
    {"Snakemake's statistics", 10'000,
     R"({"total_runtime": 1, "rules": {"k": {"min-runtime": 1, "max-runtime": @n}}, "files": {«
"f@i": {"start-time": "Thu Jan  1 00:01:00 2026", "duration": @i},»
"f0": {"start-time": "Thu Jan  1 00:01:00 2026", "duration": 1.5}}}
)"},
    {"hyperfine", 1'000, R"({"results": [«
{"command": "solve @i", "mean": @i, "times": [@i, @i.5], "parameters": {"n": "@i"}},»
{"command": "solve 0", "mean": 1, "times": [1], "parameters": {"n": "0"}}]}
)"},
    {"GNU time", 1'000, R"(«output of job @i
@i.50user 0.50system 1:02.50elapsed 3%CPU (0avgtext+0avgdata 2048maxresident)k
8inputs+0outputs (0major+9minor)pagefaults 0swaps
»)"},
    {"GNU parallel", 10'000,
     "Seq\tHost\tStarttime\tJobRuntime\tSend\tReceive\tExitval\tSignal\tCommand\n«@i\t:\t@t\t2."
     "5\t0\t0\t0\t0\tfit sample@i.txt @i\n»"},
    {"Extra-P text", 1'000, R"(PARAMETER n
POINTS 4 8 16
«REGION main->step@i
METRIC time
DATA 1 2
DATA 3 4
DATA 5 @i
»)"},
    {"Extra-P JSON Lines", 10'000,
     R"(«{"params": {"n": @i}, "callpath": "main", "metric": "time", "value": @i}
»)"},
    {"`slurm.conf`", 2'000, R"(«NodeName=n@i CPUs=1@k RealMemory=1000
»PartitionName=main Nodes=n[1-@n] Default=YES
)"},
    {"`sinfo`", 2'000, R"(NODELIST NODES PARTITION STATE CPUS
«n@i 1 p@k idle 32
»)"},
    {"`scontrol show nodes`", 2'000, R"(«NodeName=n@i Arch=x86_64 CoresPerSocket=4
   CPUAlloc=0 CPUTot=16 RealMemory=500 State=IDLE
   Partitions=p@k

»)"},
    {"SimGrid", 1'000,
     R"(<platform version="4.1"><zone id="z" routing="Floyd"><host id="h0" speed="1Gf"/>
«<host id="h@i" speed="1@kGf"/><link id="l@i" bandwidth="1GBps" latency="1us"/>
»«<route src="h0" dst="h@i"><link_ctn id="l@i"/></route>
»</zone></platform>
)"},
    {"hwloc", 200, R"(<topology version="2.0"><object type="Machine">
«<object type="Core" os_index="@i"><object type="PU" os_index="@i"/></object>
»</object></topology>
)"},
    {"A native pool", 150, R"(clusters:
- {name: c0, nodes: 4}
«- {name: c@i, nodes: 4, cores: 1@k}
»links:
«- {between: [c@p, c@i], bandwidth: 1GB/s}
»)"},
    {"A layered model", 200, R"(input n = 100
application all {«
    run s@i»
}
«subtask s@i { loop n { flops @i } }
»)"},
    {"A PEPA model", 400, R"(«P@p = (a@k, @i).P@i;
»P@n = (back, 1).P0;
P0[10]
)"},
});

void writeFilled(std::ostream& out, std::string_view text, int index, int count) {
    const std::map<char, int> numbers{{'i', index},      {'p', index - 1},
                                      {'n', count},      {'m', count + 1},
                                      {'k', index % 20}, {'t', 1'741'000'000 + index}};
    for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@')) {
        out << text.substr(0, at) << numbers.at(text[at + 1]);
        text.remove_prefix(at + 2);
    }
    out << text;
}

} // namespace

// It streams, since a child's peak memory starts from its parent's.
void GrownFormat::write(const std::filesystem::path& file, int count) const {
    constexpr std::string_view opening = "«";
    constexpr std::string_view closing = "»";
    std::ofstream out(file);
    std::string_view rest = pattern;
    for (std::size_t at = rest.find(opening); at != std::string_view::npos;
         at = rest.find(opening)) {
        writeFilled(out, rest.substr(0, at), 0, count);
        rest.remove_prefix(at + opening.size());
        const std::string_view repeated = rest.substr(0, rest.find(closing));
        for (int index = 1; index <= count; ++index) {
            writeFilled(out, repeated, index, count);
        }
        rest.remove_prefix(repeated.size() + closing.size());
    }
    writeFilled(out, rest, 0, count);
}

std::span<const GrownFormat> grownFormats() {
    return allGrownFormats;
}

} // namespace forerun::benchmark
