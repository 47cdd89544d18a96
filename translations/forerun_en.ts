<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>forerun::DeadlinePage</name>
    <message numerus="yes">
        <source>%Ln node(s) of %1</source>
        <translation>
            <numerusform>%Ln node of %1</numerusform>
            <numerusform>%Ln nodes of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::Facts</name>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::FailureTable</name>
    <message numerus="yes">
        <source>%Ln failure(s): every %1 (90%: %2), repair %3</source>
        <translation>
            <numerusform>%Ln failure: every %1 (90%: %2), repair %3</numerusform>
            <numerusform>%Ln failures: every %1 (90%: %2), repair %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::FailuresPage</name>
    <message numerus="yes">
        <source>The model is of %Ln job(s): %1.</source>
        <translation>
            <numerusform>The model is of %Ln job: %1.</numerusform>
            <numerusform>The model is of %Ln jobs: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::GanttView</name>
    <message numerus="yes">
        <source>%1: %Ln task(s) not shown, for want of a known time</source>
        <translation>
            <numerusform>%1: %Ln task not shown, for want of a known time</numerusform>
            <numerusform>%1: %Ln tasks not shown, for want of a known time</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::GraphCanvas</name>
    <message numerus="yes">
        <source>Double-click to show its %Ln task(s).</source>
        <translation>
            <numerusform>Double-click to show its %Ln task.</numerusform>
            <numerusform>Double-click to show its %Ln tasks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::Headline</name>
    <message numerus="yes">
        <source>%Ln task(s) with no known time</source>
        <translation>
            <numerusform>%Ln task with no known time</numerusform>
            <numerusform>%Ln tasks with no known time</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::JobsPage</name>
    <message numerus="yes">
        <source>%Ln single job(s) in the queue</source>
        <translation>
            <numerusform>%Ln single job in the queue</numerusform>
            <numerusform>%Ln single jobs in the queue</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::LaunchDialog</name>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::LayeredViewer</name>
    <message numerus="yes">
        <source>The quickest of all is %1 on %Ln rank(s) of %2, in %3.</source>
        <translation>
            <numerusform>The quickest of all is %1 on %Ln rank of %2, in %3.</numerusform>
            <numerusform>The quickest of all is %1 on %Ln ranks of %2, in %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::QueuePage</name>
    <message numerus="yes">
        <source>It takes the waits of %Ln more job(s).</source>
        <translation>
            <numerusform>It takes the wait of %Ln more job.</numerusform>
            <numerusform>It takes the waits of %Ln more jobs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::SelectPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln cluster(s)</source>
        <translation>
            <numerusform>%L1 of %Ln cluster</numerusform>
            <numerusform>%L1 of %Ln clusters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::SymbolicViewer</name>
    <message numerus="yes">
        <source>%Ln assertion(s) held.</source>
        <translation>
            <numerusform>%Ln assertion held.</numerusform>
            <numerusform>%Ln assertions held.</numerusform>
        </translation>
    </message>
</context>
</TS>
