<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Vector picture (*.svg)</source>
        <translation>Vektorgrafik (*.svg)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Times as fast as the best on one rank</source>
        <translation>Faktor gegenüber dem Besten auf einem Rang</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Communicating</source>
        <translation>Kommunikation</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wo die Zeit bleibt</translation>
    </message>
    <message>
        <source>Share of the ranks&apos; time</source>
        <translation>Anteil an der Zeit der Ränge</translation>
    </message>
    <message>
        <source>Which is quickest</source>
        <translation>Was am schnellsten ist</translation>
    </message>
    <message>
        <source>fitted constant</source>
        <translation>gefittete Konstante</translation>
    </message>
    <message>
        <source>imported times</source>
        <translation>importierte Zeiten</translation>
    </message>
    <message>
        <source>differs by task</source>
        <translation>je nach Task</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>All, on average</source>
        <translation>Alle, im Mittel</translation>
    </message>
    <message>
        <source>Misses in L%1</source>
        <translation>Misses im L%1</translation>
    </message>
    <message>
        <source>Misses in the TLB</source>
        <translation>Misses im TLB</translation>
    </message>
    <message>
        <source>Getting new pages</source>
        <translation>Neue Seiten holen</translation>
    </message>
    <message>
        <source>Flops</source>
        <translation>Flops</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Loads</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Stores</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>Gesendete Bytes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 by block</source>
        <translation>%1 nach Block</translation>
    </message>
    <message>
        <source>Share of: %1</source>
        <translation>Anteil an: %1</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>%1: × %2 if doubled</source>
        <translation>%1: × %2 bei Verdopplung</translation>
    </message>
    <message>
        <source>Times the parameter&apos;s value</source>
        <translation>Vielfaches des Parameterwerts</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Asserted against measured</source>
        <translation>Assertion und Messung</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Sums of inner blocks</source>
        <translation>Summen innerer Blöcke</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Measured in one call</source>
        <translation>In einem Aufruf gemessen</translation>
    </message>
    <message>
        <source>Asserted</source>
        <translation>Laut Assertion</translation>
    </message>
    <message>
        <source>Days of the log</source>
        <translation>Tage im Log</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Bound for this job</source>
        <translation>Schranke für diesen Job</translation>
    </message>
    <message>
        <source>Jobs within their bound</source>
        <translation>Jobs innerhalb ihrer Schranke</translation>
    </message>
    <message>
        <source>Past it</source>
        <translation>Darüber</translation>
    </message>
    <message>
        <source>Waits and their bound</source>
        <translation>Wartezeiten und ihre Schranke</translation>
    </message>
    <message>
        <source>Within their bound so far</source>
        <translation>Bisher innerhalb der Schranke</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Up to the bound</source>
        <translation>Bis zur Schranke</translation>
    </message>
    <message>
        <source>Wait against job size</source>
        <translation>Wartezeit nach Jobgröße</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>forerun::AdviceDialog</name>
    <message>
        <source>Advising requests</source>
        <translation>Anforderungen ermitteln</translation>
    </message>
    <message>
        <source>Request Advice</source>
        <translation>Ressourcenempfehlung</translation>
    </message>
    <message>
        <source>Request text</source>
        <translation>Anforderungstext</translation>
    </message>
    <message>
        <source>Cancelled. Change the risk to start again.</source>
        <translation>Abgebrochen. Ändern Sie das Risiko, um neu zu starten.</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Advice comes from past runs, and this project has none.
Open a trace, a log or a table of runs, or use File &gt; Trial Runs.</source>
        <translation>Empfehlungen beruhen auf früheren Läufen, und dieses Projekt hat keine.
Öffnen Sie einen Trace, ein Log oder eine Tabelle mit Läufen, oder wählen Sie Datei &gt; Testläufe.</translation>
    </message>
    <message>
        <source>Working out the requests…</source>
        <translation>Anforderungen werden ermittelt…</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>Insgesamt: %1.</translation>
    </message>
    <message>
        <source>Save Requests</source>
        <translation>Anforderungen speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Limit hours saved</source>
        <translation>Limit-h gespart</translation>
    </message>
    <message>
        <source>GiB-hours saved</source>
        <translation>GiB-h gespart</translation>
    </message>
    <message>
        <source>Core-hours saved</source>
        <translation>Kern-h gespart</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Size of the inputs</source>
        <translation>Größe der Eingaben</translation>
    </message>
    <message>
        <source>&amp;Risk that a job is killed</source>
        <translation>&amp;Risiko eines Jobabbruchs</translation>
    </message>
    <message>
        <source>Size of the &amp;inputs</source>
        <translation>Größe der &amp;Eingaben</translation>
    </message>
</context>
<context>
    <name>forerun::AlgorithmsPage</name>
    <message>
        <source>Comparing algorithms</source>
        <translation>Algorithmen vergleichen</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Planning with every algorithm…</source>
        <translation>Planung mit jedem Algorithmus…</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>Fertig in</translation>
    </message>
    <message>
        <source>no plan is shorter than %1</source>
        <translation>kein Plan ist kürzer als %1</translation>
    </message>
    <message>
        <source>%1 (chosen)</source>
        <translation>%1 (gewählt)</translation>
    </message>
    <message>
        <source>%1  (+%2)</source>
        <translation>%1  (+%2)</translation>
    </message>
    <message>
        <source>Without a plan, it would take %1 times as long</source>
        <translation>Ohne Plan würde es %1-mal so lange dauern</translation>
    </message>
    <message>
        <source>A plan gains nothing here</source>
        <translation>Ein Plan bringt hier nichts</translation>
    </message>
    <message>
        <source>“dynamic” is what an engine does with no plan: it sends each ready task to the first free node.</source>
        <translation>„dynamic“ ist das Vorgehen einer Engine ohne Plan: Sie schickt jeden bereiten Task an den ersten freien Knoten.</translation>
    </message>
</context>
<context>
    <name>forerun::AnalyzeDialog</name>
    <message>
        <source>Analyze Source</source>
        <translation>Quelltext analysieren</translation>
    </message>
    <message>
        <source>Analyzing</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>C files, as in lu.c</source>
        <translation>C-Dateien, z.&#xa0;B. lu.c</translation>
    </message>
    <message>
        <source>Counts the flops, accesses and messages of a function and of what it calls. Nothing is run.</source>
        <translation>Zählt Flops, Zugriffe und Nachrichten einer Funktion samt allem, was sie aufruft. Nichts wird ausgeführt.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>the outermost</source>
        <translation>die äußerste</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>any -D and -I beyond compile_commands.json</source>
        <translation>-D und -I zusätzlich zu compile_commands.json</translation>
    </message>
    <message>
        <source>Unknowns</source>
        <translation>Unbekannte</translation>
    </message>
    <message>
        <source>as in trips_12=n/2; taken_15=0.1</source>
        <translation>z.&#xa0;B. trips_12=n/2; taken_15=0.1</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>gcov&apos;s text or JSON, to fill unknowns</source>
        <translation>Text oder JSON von gcov, für die Unbekannten</translation>
    </message>
    <message>
        <source>The model was added, with parameters for what depends on data: %1. To fill them, write their values or name a profile, and start again.</source>
        <translation>Das Modell wurde hinzugefügt, mit Parametern für alles Datenabhängige: %1. Um sie zu belegen, geben Sie ihre Werte oder ein Profil an und starten Sie erneut.</translation>
    </message>
    <message>
        <source>Name the C file to analyze.</source>
        <translation>Geben Sie die zu analysierende C-Datei an.</translation>
    </message>
</context>
<context>
    <name>forerun::AnswerPage</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>This was cancelled</source>
        <translation>Der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>It starts again when you come back to this page.</source>
        <translation>Er startet neu, wenn Sie zu dieser Seite zurückkehren.</translation>
    </message>
</context>
<context>
    <name>forerun::AttemptFactSheet</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Planned time</source>
        <translation>Geplante Zeit</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Planned start</source>
        <translation>Geplanter Start</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Lacked a core</source>
        <translation>Ohne freien Kern</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Time asked</source>
        <translation>Zeit angefordert</translation>
    </message>
    <message>
        <source>Memory asked</source>
        <translation>Speicher angefordert</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Queued for</source>
        <translation>In der Queue</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Slurm-Job</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>Lief auf</translation>
    </message>
    <message>
        <source>Started at</source>
        <translation>Gestartet bei</translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neuversuche</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>Geplant mit</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1 (Streuung angenommen)</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Select a task to see its attempts and its output.</source>
        <translation>Wählen Sie einen Task, um seine Versuche und seine Ausgabe zu sehen.</translation>
    </message>
</context>
<context>
    <name>forerun::AutosaveSlot</name>
    <message>
        <source>cannot write to this folder</source>
        <translation>in diesen Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>check its permissions and free space</source>
        <translation>prüfen Sie die Rechte und den freien Platz</translation>
    </message>
</context>
<context>
    <name>forerun::BackgroundJob</name>
    <message>
        <source>internal error: %1</source>
        <translation>interner Fehler: %1</translation>
    </message>
    <message>
        <source>please report it</source>
        <translation>bitte melden Sie ihn</translation>
    </message>
</context>
<context>
    <name>forerun::BlockTree</name>
    <message>
        <source>fails</source>
        <translation>nicht erfüllt</translation>
    </message>
    <message>
        <source>its parts do not add up</source>
        <translation>Summe der Teile stimmt nicht</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>erfüllt</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>One call</source>
        <translation>Ein Aufruf</translation>
    </message>
    <message>
        <source>↻ %1</source>
        <translation>↻ %1</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>forerun::ChainPage</name>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>A shortest way there</source>
        <translation>Ein kürzester Weg dorthin</translation>
    </message>
    <message>
        <source>Markov chain</source>
        <translation>Markow-Kette</translation>
    </message>
    <message>
        <source>States: %L1. Transitions: %L2.</source>
        <translation>Zustände: %L1. Übergänge: %L2.</translation>
    </message>
    <message>
        <source>It can deadlock, and then these wait: %1.</source>
        <translation>Ein Deadlock ist möglich; dann warten: %1.</translation>
    </message>
    <message>
        <source>It stops as intended, and there is no deadlock.</source>
        <translation>Das System endet wie vorgesehen, ohne Deadlock.</translation>
    </message>
    <message>
        <source>There is no deadlock.</source>
        <translation>Es gibt keinen Deadlock.</translation>
    </message>
    <message>
        <source>It never comes to %1.</source>
        <translation>%1 wird nie erreicht.</translation>
    </message>
    <message>
        <source>With a chance of %1 it comes to %2, after %3 on average (90%: %4 to %5).</source>
        <translation>Mit einer Wahrscheinlichkeit von %1 wird %2 erreicht, im Mittel nach %3 (90&#xa0;%: %4 bis %5).</translation>
    </message>
</context>
<context>
    <name>forerun::CheckDialog</name>
    <message>
        <source>Check Assertions</source>
        <translation>Assertions prüfen</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>as in mpirun -n {p} ./solver {n}</source>
        <translation>z.&#xa0;B. mpirun -n {p} ./solver {n}</translation>
    </message>
    <message>
        <source>as in p=1,4; n=100,200</source>
        <translation>z.&#xa0;B. p=1,4; n=100,200</translation>
    </message>
    <message>
        <source>Each size is run once, under Valgrind if there are no hardware counters. Small sizes will do.</source>
        <translation>Jede Größe läuft einmal, unter Valgrind, falls Hardwarezähler fehlen. Kleine Größen genügen.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>a folder from earlier runs, with or without a program</source>
        <translation>ein Ordner früherer Läufe, mit oder ohne Programm</translation>
    </message>
    <message>
        <source>Write the program to run, or name a folder of traces.</source>
        <translation>Geben Sie das Programm oder einen Ordner mit Traces an.</translation>
    </message>
    <message>
        <source>Run %1 of %2: %3</source>
        <translation>Lauf %1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>forerun::ClusterChooser</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
</context>
<context>
    <name>forerun::ClusterTable</name>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cores each</source>
        <translation>Kerne/Kn.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>Speicher/Kn.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Double-click a value to try another</source>
        <translation>Doppelklick auf einen Wert, um einen anderen zu testen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add Cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate Cluster</source>
        <translation>Cluster duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Cluster</source>
        <translation>Cluster entfernen</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Leave Cluster Out of Plans</source>
        <translation>Cluster in Plänen auslassen</translation>
    </message>
    <message>
        <source>Runs On…</source>
        <translation>Läuft auf…</translation>
    </message>
    <message>
        <source>Say Where the Cluster Runs…</source>
        <translation>Festlegen, wo der Cluster läuft…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
</context>
<context>
    <name>forerun::CodeEditor</name>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>forerun::ColumnGrid</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Role of column %1</source>
        <translation>Rolle von Spalte %1</translation>
    </message>
    <message>
        <source>Unit of column %1</source>
        <translation>Einheit von Spalte %1</translation>
    </message>
    <message>
        <source>Heading of column %1</source>
        <translation>Überschrift von Spalte %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automatisch (%1)</translation>
    </message>
</context>
<context>
    <name>forerun::CommandSearch</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Words of a command</source>
        <translation>Wörter eines Befehls</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>forerun::Comparison</name>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Show a second plan below this one</source>
        <translation>Einen zweiten Plan unter diesem zeigen</translation>
    </message>
    <message>
        <source>No comparison</source>
        <translation>Kein Vergleich</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>Against pool %1</source>
        <translation>Gegen Pool %1</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
</context>
<context>
    <name>forerun::ComparisonTable</name>
    <message>
        <source>The plan on each pool</source>
        <translation>Der Plan auf jedem Pool</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>Fertig in</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90-%-Bereich</translation>
    </message>
    <message>
        <source>Core time</source>
        <translation>Kernzeit</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Comparing pools</source>
        <translation>Pools vergleichen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Open a workflow that can be planned, to compare pools</source>
        <translation>Öffnen Sie einen planbaren Workflow, um Pools zu vergleichen</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>Click a pool to use it</source>
        <translation>Klicken Sie auf einen Pool, um ihn zu verwenden</translation>
    </message>
    <message>
        <source>%1 · ranges assume a spread of %2 where it is unknown</source>
        <translation>%1 · bei unbekannter Streuung wird für die Bereiche %2 angenommen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>some times are unknown</source>
        <translation>einige Zeiten sind unbekannt</translation>
    </message>
    <message>
        <source>no plan: %1</source>
        <translation>kein Plan: %1</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>am schnellsten</translation>
    </message>
    <message>
        <source>%1 longer</source>
        <translation>%1 länger</translation>
    </message>
    <message>
        <source>%1, at an assumed 1 core a node</source>
        <translation>%1, bei angenommen 1 Kern je Knoten</translation>
    </message>
</context>
<context>
    <name>forerun::ContractWords</name>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1 (Versuch %2)</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1, Rang %2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Time for its input</source>
        <translation>Zeit für die Eingabe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Time per iteration</source>
        <translation>Zeit je Iteration</translation>
    </message>
    <message>
        <source>Distance from signature</source>
        <translation>Abstand zur Signatur</translation>
    </message>
    <message>
        <source>CPU contention</source>
        <translation>CPU-Konkurrenz</translation>
    </message>
    <message>
        <source>slow I/O</source>
        <translation>langsame E/A</translation>
    </message>
    <message>
        <source>memory pressure</source>
        <translation>Speichermangel</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>more work</source>
        <translation>mehr Arbeit</translation>
    </message>
    <message>
        <source>cause unknown</source>
        <translation>Ursache unbekannt</translation>
    </message>
    <message>
        <source>was violated</source>
        <translation>war verletzt</translation>
    </message>
    <message>
        <source>recovered</source>
        <translation>erholt</translation>
    </message>
    <message>
        <source>violated</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>langsam</translation>
    </message>
    <message>
        <source>held up</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>eingehalten</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>nicht gestartet</translation>
    </message>
    <message>
        <source>held up by another rank</source>
        <translation>von anderem Rang blockiert</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>forerun::ContractsPage</name>
    <message>
        <source>Violations of contracts</source>
        <translation>Kontraktverletzungen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Note on the contracts</source>
        <translation>Hinweis zu den Kontrakten</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Back to Its Own Rules</source>
        <translation>Zurück zu eigenen Regeln</translation>
    </message>
    <message>
        <source>Contract tools</source>
        <translation>Kontraktwerkzeuge</translation>
    </message>
    <message>
        <source>Terms and Rules…</source>
        <translation>Bedingungen und Regeln…</translation>
    </message>
    <message>
        <source>Export a Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>the Gantt chart</source>
        <translation>im Gantt-Diagramm</translation>
    </message>
    <message>
        <source>The run is judged by the rules on trial.</source>
        <translation>Der Lauf wird nach den Proberegeln beurteilt.</translation>
    </message>
    <message>
        <source>%L1 more attempts are left out. Select a task to see its own.</source>
        <translation>%L1 weitere Versuche sind ausgeblendet. Wählen Sie einen Task, um seine zu sehen.</translation>
    </message>
    <message>
        <source>The samples of this run cannot be shown</source>
        <translation>Die Messwerte dieses Laufs können nicht angezeigt werden</translation>
    </message>
    <message>
        <source>Reading the samples…</source>
        <translation>Messwerte werden gelesen…</translation>
    </message>
    <message>
        <source>No task with a contract has started</source>
        <translation>Noch kein Task mit Kontrakt gestartet</translation>
    </message>
    <message>
        <source>Each appears here as it starts, unless its terms say not to watch it.</source>
        <translation>Jeder erscheint hier beim Start, sofern seine Bedingungen die Überwachung nicht ausschließen.</translation>
    </message>
</context>
<context>
    <name>forerun::CostPage</name>
    <message>
        <source>Trading time for cost</source>
        <translation>Zeit und Kosten abwägen</translation>
    </message>
    <message>
        <source>Cheapest Within the Deadline</source>
        <translation>Am günstigsten in der Frist</translation>
    </message>
    <message>
        <source>Cost against time</source>
        <translation>Kosten nach Zeit</translation>
    </message>
    <message>
        <source>Where each kind is cheapest</source>
        <translation>Wo jeder Typ am günstigsten ist</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Anderswo</translation>
    </message>
    <message>
        <source>Exchange rates</source>
        <translation>Wechselkurse</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Fair price</source>
        <translation>Fairer Preis</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>Cost at most</source>
        <translation>Kostenlimit</translation>
    </message>
    <message>
        <source>That is no cost</source>
        <translation>Ungültige Kosten</translation>
    </message>
    <message>
        <source>Give a number in the unit of the prices, or nothing.</source>
        <translation>Geben Sie eine Zahl in der Einheit der Preise an, oder nichts.</translation>
    </message>
    <message>
        <source>Looking for cheaper plans…</source>
        <translation>Suche nach günstigeren Plänen…</translation>
    </message>
    <message>
        <source>There is no cost yet</source>
        <translation>Noch keine Kosten</translation>
    </message>
    <message>
        <source>Give every task a time or a model.</source>
        <translation>Geben Sie jedem Task eine Zeit oder ein Modell.</translation>
    </message>
    <message>
        <source>The fastest plan is also the cheapest, at %1</source>
        <translation>Der schnellste Plan ist mit %1 auch der günstigste</translation>
    </message>
    <message>
        <source>From %1 for %2, to %3 for %4</source>
        <translation>Von %1 für %2 bis %3 für %4</translation>
    </message>
    <message>
        <source>Click a point to take that plan.</source>
        <translation>Klicken Sie auf einen Punkt, um den Plan zu übernehmen.</translation>
    </message>
    <message>
        <source>Click a point to take that plan. Clusters without a price count by their exchange rate.</source>
        <translation>Klicken Sie auf einen Punkt, um den Plan zu übernehmen. Für Cluster ohne Preis gilt ihr Wechselkurs.</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>Pläne</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>Fertig in</translation>
    </message>
    <message>
        <source>This plan</source>
        <translation>Dieser Plan</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>forerun::DeadlinePage</name>
    <message>
        <source>Sizing for the deadline</source>
        <translation>Knoten für die Frist bemessen</translation>
    </message>
    <message>
        <source>Use These Nodes</source>
        <translation>Diese Knoten nutzen</translation>
    </message>
    <message>
        <source>Time against nodes</source>
        <translation>Zeit nach Knotenzahl</translation>
    </message>
    <message>
        <source>Cost against nodes</source>
        <translation>Kosten nach Knotenzahl</translation>
    </message>
    <message>
        <source>2h or 09:00</source>
        <translation>2h oder 09:00</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Use these nodes</source>
        <translation>Diese Knoten nutzen</translation>
    </message>
    <message>
        <source>Add them to the project as a pool, and plan on that</source>
        <translation>Als Pool zum Projekt hinzufügen und darauf planen</translation>
    </message>
    <message>
        <source>Finish within</source>
        <translation>Fertig binnen</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>That is no deadline</source>
        <translation>Ungültige Frist</translation>
    </message>
    <message>
        <source>What does it take to finish in time?</source>
        <translation>Was ist nötig, um rechtzeitig fertig zu werden?</translation>
    </message>
    <message>
        <source>Enter a deadline above, to find the cheapest nodes that meet it.</source>
        <translation>Geben Sie oben eine Frist ein, um die günstigsten Knoten zu finden, die sie einhalten.</translation>
    </message>
    <message>
        <source>Looking for the cheapest nodes…</source>
        <translation>Suche nach den günstigsten Knoten…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) of %1</source>
        <translation>
            <numerusform>%Ln Knoten von %1</numerusform>
            <numerusform>%Ln Knoten von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Tasks that must follow each other take %1 even on the fastest nodes, most of it in %2.</source>
        <translation>Tasks, die aufeinander folgen müssen, brauchen selbst auf den schnellsten Knoten %1, das meiste davon in %2.</translation>
    </message>
    <message>
        <source>The pool has too few nodes, or too slow a network: the best plan found takes %1.</source>
        <translation>Der Pool hat zu wenige Knoten oder ein zu langsames Netzwerk: Der beste gefundene Plan braucht %1.</translation>
    </message>
    <message>
        <source>The plan takes %1, but task times vary too much.</source>
        <translation>Der Plan braucht %1, aber die Task-Zeiten schwanken zu stark.</translation>
    </message>
    <message>
        <source>That is with %1 = %2, the worst quality allowed.</source>
        <translation>Das gilt für %1 = %2, die schlechteste zulässige Qualität.</translation>
    </message>
    <message>
        <source>That is with %1 = %2, the best quality.</source>
        <translation>Das gilt für %1 = %2, die beste Qualität.</translation>
    </message>
    <message>
        <source>That is with %1 = %2, the best quality that fits.</source>
        <translation>Das gilt für %1 = %2, die beste Qualität innerhalb der Frist.</translation>
    </message>
    <message>
        <source>The plan favours the tasks that vary most.</source>
        <translation>Der Plan bevorzugt die Tasks, die am stärksten schwanken.</translation>
    </message>
    <message>
        <source>Of %L1 fresh rehearsals, %2 were in time (spread assumed).</source>
        <translation>Von %L1 neuen Simulationen hielten %2 die Frist ein (Streuung angenommen).</translation>
    </message>
    <message>
        <source>Of %L1 fresh rehearsals, %2 were in time.</source>
        <translation>Von %L1 neuen Simulationen hielten %2 die Frist ein.</translation>
    </message>
    <message>
        <source>It holds %1, and costs %2.</source>
        <translation>Der Plan belegt %1 und kostet %2.</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Der Plan belegt %1.</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Nehmen Sie %1</translation>
    </message>
    <message>
        <source>Out of reach. The earliest is %1, with %2</source>
        <translation>Nicht erreichbar. Frühestens nach %1, mit %2</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>Knick</translation>
    </message>
    <message>
        <source>cheapest in time</source>
        <translation>am günstigsten in der Frist</translation>
    </message>
    <message>
        <source>earliest</source>
        <translation>frühestens</translation>
    </message>
    <message>
        <source>%1% of runs</source>
        <translation>%1&#xa0;% der Läufe</translation>
    </message>
    <message>
        <source>Finishes within</source>
        <translation>Fertig binnen</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Core-hours held</source>
        <translation>Belegte Kernstunden</translation>
    </message>
</context>
<context>
    <name>forerun::Demonstration</name>
    <message>
        <source>&amp;Demonstrate Contracts</source>
        <translation>Kontrakte &amp;demonstrieren</translation>
    </message>
    <message>
        <source>Runs a small MPI solver on this computer, in ~/forerun-examples</source>
        <translation>Führt einen kleinen MPI-Löser auf diesem Rechner aus, in ~/forerun-examples</translation>
    </message>
</context>
<context>
    <name>forerun::DetailsPage</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>The selected task, kind or cluster is described here.</source>
        <translation>Hier wird der gewählte Task, Typ oder Cluster beschrieben.</translation>
    </message>
</context>
<context>
    <name>forerun::DiskNotice</name>
    <message>
        <source>Changes on disk</source>
        <translation>Externe Änderungen</translation>
    </message>
    <message>
        <source>Not saved: another program has changed “%1”, and saving would undo that.</source>
        <translation>Nicht gespeichert: Ein anderes Programm hat „%1“ geändert, und Speichern würde das überschreiben.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Übe&amp;rschreiben</translation>
    </message>
    <message>
        <source>Another program has changed this project, “%1”.</source>
        <translation>Ein anderes Programm hat dieses Projekt geändert: „%1“.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Changed on disk: %1. Reloading replaces what was imported, and can be undone.</source>
        <translation>Extern geändert: %1. Neuladen ersetzt das Importierte und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Reload and Lose My Changes</source>
        <translation>&amp;Neu laden und meine Änderungen verwerfen</translation>
    </message>
    <message>
        <source>&amp;Ignore</source>
        <translation>&amp;Ignorieren</translation>
    </message>
</context>
<context>
    <name>forerun::Document</name>
    <message>
        <source>another program holds the project</source>
        <translation>ein anderes Programm sperrt das Projekt</translation>
    </message>
    <message>
        <source>try again when it has ended</source>
        <translation>versuchen Sie es erneut, wenn es beendet ist</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>say how to read it, with File &gt; Import Table</source>
        <translation>legen Sie mit Datei &gt; Tabelle importieren fest, wie sie zu lesen ist</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
</context>
<context>
    <name>forerun::EdgeForm</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>a task&apos;s id</source>
        <translation>ID eines Tasks</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>as in 120MB</source>
        <translation>z.&#xa0;B. 120MB</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Überträgt</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>forerun::Edits</name>
    <message>
        <source>Choose workflow</source>
        <translation>Workflow wählen</translation>
    </message>
    <message>
        <source>Choose pool</source>
        <translation>Pool wählen</translation>
    </message>
    <message>
        <source>Choose algorithm</source>
        <translation>Algorithmus wählen</translation>
    </message>
    <message>
        <source>Remove workflow</source>
        <translation>Workflow entfernen</translation>
    </message>
    <message>
        <source>Remove pool</source>
        <translation>Pool entfernen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change pool</source>
        <translation>Pool ändern</translation>
    </message>
    <message>
        <source>like this computer</source>
        <translation>wie dieser Rechner</translation>
    </message>
    <message>
        <source>Probe the pool</source>
        <translation>Pool vermessen</translation>
    </message>
</context>
<context>
    <name>forerun::ExampleNotice</name>
    <message>
        <source>Running an example</source>
        <translation>Beispiel ausführen</translation>
    </message>
    <message>
        <source>Copying the example</source>
        <translation>Beispiel kopieren</translation>
    </message>
    <message>
        <source>A run writes files, so this example needs a folder of your own: %1</source>
        <translation>Ein Lauf schreibt Dateien, daher braucht dieses Beispiel einen eigenen Ordner: %1</translation>
    </message>
    <message>
        <source>&amp;Copy It There</source>
        <translation>Dorthin &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>&amp;Jetzt nicht</translation>
    </message>
    <message>
        <source>Work in a copy of the example</source>
        <translation>In einer Kopie des Beispiels arbeiten</translation>
    </message>
</context>
<context>
    <name>forerun::Facts</name>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 at speed 1</source>
        <translation>%1 bei Tempo 1</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cores each</source>
        <translation>Kerne je Knoten</translation>
    </message>
    <message>
        <source>Memory each</source>
        <translation>Speicher je Knoten</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>In this plan</source>
        <translation>In diesem Plan</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Planned by</source>
        <translation>Geplant mit</translation>
    </message>
    <message>
        <source>Finishes in</source>
        <translation>Fertig in</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untere Schranke</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Task</numerusform>
            <numerusform>%Ln Tasks</numerusform>
        </translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>Endet mit</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Select a task to see where it runs, and why it starts when it does.</source>
        <translation>Wählen Sie einen Task, um zu sehen, wo er läuft und warum er gerade dann startet.</translation>
    </message>
    <message>
        <source>Why it starts then</source>
        <translation>Warum er dann startet</translation>
    </message>
    <message>
        <source>What it needs</source>
        <translation>Was er braucht</translation>
    </message>
    <message>
        <source>Recorded command</source>
        <translation>Aufgezeichneter Befehl</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>%1 (pinned)</source>
        <translation>%1 (fixiert)</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Startet bei</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90-%-Bereich</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1 (Streuung angenommen)</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>none: critical path</source>
        <translation>keiner: kritischer Pfad</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Umsetzung</translation>
    </message>
    <message>
        <source>Critical in</source>
        <translation>Kritisch in</translation>
    </message>
    <message>
        <source>%1 of runs</source>
        <translation>%1 der Läufe</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>%1 on each of %2 nodes</source>
        <translation>%1 auf jedem von %2 Knoten</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>the imported file</source>
        <translation>importierte Datei</translation>
    </message>
    <message>
        <source>It is not planned, since it comes after a task whose time is unknown.</source>
        <translation>Er ist nicht eingeplant, da er auf einen Task mit unbekannter Zeit folgt.</translation>
    </message>
    <message>
        <source>It is not planned, since %1.</source>
        <translation>Er ist nicht eingeplant: %1.</translation>
    </message>
    <message>
        <source>Its job is expected to wait %1 in the queue of %2.</source>
        <translation>Sein Job wartet voraussichtlich %1 in der Queue von %2.</translation>
    </message>
    <message>
        <source>It waits for its allocation or reservation to begin, or for room in it.</source>
        <translation>Er wartet auf den Beginn seiner Allokation oder Reservierung oder auf Platz darin.</translation>
    </message>
    <message>
        <source>It waits for a gap that is long enough.</source>
        <translation>Er wartet auf eine ausreichend lange Lücke.</translation>
    </message>
    <message>
        <source>Nothing holds it back, so it starts at once.</source>
        <translation>Nichts hält ihn auf, er startet also sofort.</translation>
    </message>
    <message>
        <source>It waits for the data of %1, which takes %2 to arrive.</source>
        <translation>Er wartet auf die Daten von %1, deren Transfer %2 dauert.</translation>
    </message>
    <message>
        <source>It starts as soon as %1 has ended.</source>
        <translation>Er startet, sobald %1 beendet ist.</translation>
    </message>
    <message>
        <source>It is ready %1 earlier, but waits until %2 frees a GPU.</source>
        <translation>Er ist %1 früher bereit, wartet aber, bis %2 eine GPU freigibt.</translation>
    </message>
    <message>
        <source>It is ready %1 earlier, but waits until %2 frees a core.</source>
        <translation>Er ist %1 früher bereit, wartet aber, bis %2 einen Kern freigibt.</translation>
    </message>
    <message>
        <source>It is ready %1 earlier, but waits until %2 frees memory.</source>
        <translation>Er ist %1 früher bereit, wartet aber, bis %2 Speicher freigibt.</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>Größe unbekannt</translation>
    </message>
    <message>
        <source>%1, moved in %2</source>
        <translation>%1, übertragen in %2</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Vorgänger</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>Nachfolger</translation>
    </message>
</context>
<context>
    <name>forerun::FailureTable</name>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Between failures</source>
        <translation>Ausfallabstand</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>The records say</source>
        <translation>Laut Datensätzen</translation>
    </message>
    <message>
        <source>Take from Records</source>
        <translation>Aus Datensätzen</translation>
    </message>
    <message>
        <source>Take the Failures from the Records</source>
        <translation>Ausfälle aus den Datensätzen übernehmen</translation>
    </message>
    <message>
        <source>Counting failures</source>
        <translation>Ausfälle zählen</translation>
    </message>
    <message>
        <source>Mean times for one node, such as 30d and 2h</source>
        <translation>Mittlere Zeiten für einen Knoten, z.&#xa0;B. 30d und 2h</translation>
    </message>
    <message>
        <source>nothing; open the output of sacct --duplicates</source>
        <translation>nichts; öffnen Sie die Ausgabe von sacct --duplicates</translation>
    </message>
    <message>
        <source>no failure in %1 of node time</source>
        <translation>kein Ausfall in %1 Knotenzeit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln failure(s): every %1 (90%: %2), repair %3</source>
        <translation>
            <numerusform>%Ln Ausfall: alle %1 (90&#xa0;%: %2), Reparatur %3</numerusform>
            <numerusform>%Ln Ausfälle: alle %1 (90&#xa0;%: %2), Reparatur %3</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>forerun::FailuresPage</name>
    <message>
        <source>Rehearsing failures</source>
        <translation>Ausfälle simulieren</translation>
    </message>
    <message>
        <source>Open the Model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Jobs done</source>
        <translation>Fertige Jobs</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>90% of runs</source>
        <translation>90&#xa0;% der Läufe</translation>
    </message>
    <message>
        <source>Redo the stage</source>
        <translation>Stufe wiederholen</translation>
    </message>
    <message>
        <source>Restart the job</source>
        <translation>Job neu starten</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>best</source>
        <translation>optimal</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Wiederanlauf</translation>
    </message>
    <message>
        <source>One takes</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>That is no time</source>
        <translation>Ungültige Zeit</translation>
    </message>
    <message>
        <source>Give one above zero, such as 30s or 20min.</source>
        <translation>Geben Sie eine Zeit über null an, z.&#xa0;B. 30s oder 20min.</translation>
    </message>
    <message>
        <source>No cluster says how it fails</source>
        <translation>Kein Cluster hat Angaben zu Ausfällen</translation>
    </message>
    <message>
        <source>Give one its times between failures and to repair, on the Failures page of the Resources view.</source>
        <translation>Tragen Sie Ausfallabstand und Reparaturzeit eines Clusters in der Ansicht Ressourcen auf der Seite Ausfälle ein.</translation>
    </message>
    <message>
        <source>%1, spread assumed</source>
        <translation>%1, Streuung angenommen</translation>
    </message>
    <message>
        <source>Rehearsals, with failures</source>
        <translation>Simulationen, mit Ausfällen</translation>
    </message>
    <message>
        <source>PEPA model, with failures</source>
        <translation>PEPA-Modell, mit Ausfällen</translation>
    </message>
    <message>
        <source>Rehearsals, without</source>
        <translation>Simulationen, ohne</translation>
    </message>
    <message>
        <source>PEPA model, without</source>
        <translation>PEPA-Modell, ohne</translation>
    </message>
    <message numerus="yes">
        <source>The model is of %Ln job(s): %1.</source>
        <translation>
            <numerusform>Das Modell umfasst %Ln Job: %1.</numerusform>
            <numerusform>Das Modell umfasst %Ln Jobs: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without failures</source>
        <translation>Ohne Ausfälle</translation>
    </message>
    <message>
        <source>With failures</source>
        <translation>Mit Ausfällen</translation>
    </message>
    <message>
        <source>A run meets %1 failures on average.</source>
        <translation>Ein Lauf erlebt im Mittel %1 Ausfälle.</translation>
    </message>
    <message>
        <source>Failures add %1 to this plan</source>
        <translation>Ausfälle verlängern diesen Plan um %1</translation>
    </message>
</context>
<context>
    <name>forerun::FeedbackNotice</name>
    <message>
        <source>Re-planning the run</source>
        <translation>Lauf neu planen</translation>
    </message>
    <message>
        <source>Calling the runner</source>
        <translation>Runner aufrufen</translation>
    </message>
    <message>
        <source>The runner is planning the rest of the run…</source>
        <translation>Der Runner plant den Rest des Laufs…</translation>
    </message>
    <message>
        <source>The run can end %1 sooner with a new plan that %2.</source>
        <translation>Mit einem neuen Plan kann der Lauf %1 früher enden: %2.</translation>
    </message>
    <message>
        <source>Re-p&amp;lan</source>
        <translation>Neu p&amp;lanen</translation>
    </message>
    <message>
        <source>&amp;Options…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>&amp;Keep the Plan</source>
        <translation>Plan b&amp;eibehalten</translation>
    </message>
    <message>
        <source>All Ac&amp;tions…</source>
        <translation>Alle Ak&amp;tionen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>forerun::FftwDialog</name>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>as in 2048 128K 44100</source>
        <translation>z.&#xa0;B. 2048 128K 44100</translation>
    </message>
    <message>
        <source>Codelet model</source>
        <translation>Codelet-Modell</translation>
    </message>
    <message>
        <source>this computer&apos;s, made on first use</source>
        <translation>das dieses Rechners, bei erster Nutzung erstellt</translation>
    </message>
    <message>
        <source>&amp;In place</source>
        <translation>&amp;In-place</translation>
    </message>
    <message>
        <source>&amp;Backward</source>
        <translation>&amp;Rückwärts</translation>
    </message>
    <message>
        <source>Co&amp;mpare with FFTW&apos;s planners</source>
        <translation>&amp;Mit FFTWs Planern vergleichen</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Save &amp;Wisdom…</source>
        <translation>&amp;Wisdom speichern…</translation>
    </message>
    <message>
        <source>Planning transforms</source>
        <translation>Transformationen planen</translation>
    </message>
    <message>
        <source>Plan FFTW Transforms</source>
        <translation>FFTW-Transformationen planen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>For complex transforms in one dimension and double precision.</source>
        <translation>Für eindimensionale komplexe Transformationen in doppelter Genauigkeit.</translation>
    </message>
    <message>
        <source>Plans to time</source>
        <translation>Zu messende Pläne</translation>
    </message>
    <message>
        <source>Modelling this computer&apos;s codelets first, which takes about a minute…</source>
        <translation>Zuerst werden die Codelets dieses Rechners modelliert; das dauert etwa eine Minute…</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>The codelets were modelled in %1.</source>
        <translation>Die Codelets wurden in %1 modelliert.</translation>
    </message>
    <message>
        <source>Save the wisdom for your program to import.</source>
        <translation>Speichern Sie die Wisdom, damit Ihr Programm sie importieren kann.</translation>
    </message>
    <message>
        <source>Save Wisdom</source>
        <translation>Wisdom speichern</translation>
    </message>
    <message>
        <source>Saved in %1, for fftw_import_wisdom_from_filename.</source>
        <translation>In %1 gespeichert, für fftw_import_wisdom_from_filename.</translation>
    </message>
</context>
<context>
    <name>forerun::FftwPicture</name>
    <message>
        <source>Shortlisted</source>
        <translation>Engere Wahl</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>FFTW plans for size %1</source>
        <translation>FFTW-Pläne für Größe %1</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Measured time</source>
        <translation>Gemessene Zeit</translation>
    </message>
    <message>
        <source>As predicted</source>
        <translation>Wie vorhergesagt</translation>
    </message>
</context>
<context>
    <name>forerun::FftwStudyView</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>MEASURE plans in</source>
        <translation>MEASURE plant in</translation>
    </message>
    <message>
        <source>MEASURE runs in</source>
        <translation>MEASURE läuft in</translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation>Transformationen</translation>
    </message>
    <message>
        <source>Predicted against measured time</source>
        <translation>Vorhergesagte und gemessene Zeit</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Write some sizes and press Start, to see their plans here.</source>
        <translation>Geben Sie Größen ein und klicken Sie auf Start, um hier ihre Pläne zu sehen.</translation>
    </message>
    <message>
        <source>FFTW&apos;s own planner chose, so nothing was predicted.</source>
        <translation>FFTWs eigener Planer hat gewählt, daher gibt es keine Vorhersage.</translation>
    </message>
    <message>
        <source>Predicted %1, measured %2: %3</source>
        <translation>Vorhergesagt %1, gemessen %2: %3</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
</context>
<context>
    <name>forerun::FileActions</name>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>All files (*);;Forerun projects (*.forerun);;Workflows and pools (*.yaml *.yml *.json *.dax *.dag *.dot *.xml);;Records of runs (*.txt *.csv *.tsv *.psv *.log *.swf *.json *.jsonl)</source>
        <translation>Alle Dateien (*);;Forerun-Projekte (*.forerun);;Workflows und Pools (*.yaml *.yml *.json *.dax *.dag *.dot *.xml);;Datensätze von Läufen (*.txt *.csv *.tsv *.psv *.log *.swf *.json *.jsonl)</translation>
    </message>
    <message>
        <source>Open Workflows, Pools, Models, Records or a Project</source>
        <translation>Workflows, Pools, Modelle, Datensätze oder ein Projekt öffnen</translation>
    </message>
    <message>
        <source>Open a Folder of Records</source>
        <translation>Ordner mit Datensätzen öffnen</translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.psv *.txt *.log);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.psv *.txt *.log);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Forerun projects (*.forerun)</source>
        <translation>Forerun-Projekte (*.forerun)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Änderungen an diesem Projekt speichern?</translation>
    </message>
    <message>
        <source>Export Workflow</source>
        <translation>Workflow exportieren</translation>
    </message>
    <message>
        <source>Export Model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Export Plan as Slurm Scripts</source>
        <translation>Plan als Slurm-Skripte exportieren</translation>
    </message>
    <message>
        <source>Shell scripts (*.sh)</source>
        <translation>Shell-Skripte (*.sh)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>there is nothing to report yet</source>
        <translation>es gibt noch nichts zu berichten</translation>
    </message>
    <message>
        <source>wait for the plan, or mend its problems</source>
        <translation>warten Sie auf den Plan, oder beheben Sie seine Probleme</translation>
    </message>
</context>
<context>
    <name>forerun::FinishPage</name>
    <message>
        <source>Finish times</source>
        <translation>Endzeiten</translation>
    </message>
    <message>
        <source>Tasks that may be critical</source>
        <translation>Möglicherweise kritische Tasks</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Critical in</source>
        <translation>Kritisch in</translation>
    </message>
    <message>
        <source>In how many of the rehearsals a task was on the path that decided the end</source>
        <translation>In wie vielen Simulationen ein Task auf dem Pfad lag, der das Ende bestimmte</translation>
    </message>
    <message>
        <source>From %L1 rehearsals of the plan.</source>
        <translation>Aus %L1 Simulationen des Plans.</translation>
    </message>
    <message>
        <source>A spread of %1 is assumed where it is unknown.</source>
        <translation>Bei unbekannter Streuung wird %1 angenommen.</translation>
    </message>
    <message>
        <source>Transfers that share the network add %1 to the median.</source>
        <translation>Transfers, die sich das Netzwerk teilen, erhöhen den Median um %1.</translation>
    </message>
    <message>
        <source>Drag the line to set the deadline.</source>
        <translation>Ziehen Sie die Linie, um die Frist zu setzen.</translation>
    </message>
    <message>
        <source>%1 of runs finish within %2</source>
        <translation>%1 der Läufe enden binnen %2</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Share of runs</source>
        <translation>Anteil der Läufe</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>no deadline yet</source>
        <translation>noch keine Frist</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Plan</translation>
    </message>
</context>
<context>
    <name>forerun::FitControls</name>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Plot tools</source>
        <translation>Diagrammwerkzeuge</translation>
    </message>
    <message>
        <source>Log X</source>
        <translation>Log X</translation>
    </message>
    <message>
        <source>Log Y</source>
        <translation>Log Y</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>by run</source>
        <translation>nach Lauf</translation>
    </message>
    <message>
        <source>Slice of %1</source>
        <translation>Schnitt für %1</translation>
    </message>
</context>
<context>
    <name>forerun::FitNotes</name>
    <message>
        <source>Likeliest laws</source>
        <translation>Wahrscheinlichste Gesetze</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Next measurement</source>
        <translation>Nächste Messung</translation>
    </message>
    <message>
        <source>Click a law to draw it</source>
        <translation>Klicken Sie auf ein Gesetz, um es zu zeichnen</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Measure next</source>
        <translation>Als Nächstes messen</translation>
    </message>
    <message>
        <source>Runs at several sizes would show how it grows.</source>
        <translation>Läufe mit mehreren Größen würden das Wachstum zeigen.</translation>
    </message>
    <message>
        <source>A run at %1 (about %2) would narrow this range by %3.</source>
        <translation>Ein Lauf bei %1 (etwa %2) würde diesen Bereich um %3 verengen.</translation>
    </message>
    <message>
        <source>This range is mostly noise, which more runs will not remove.</source>
        <translation>Dieser Bereich ist vor allem Rauschen, das weitere Läufe nicht beseitigen.</translation>
    </message>
</context>
<context>
    <name>forerun::FitPicture</name>
    <message>
        <source>residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>runs, in order</source>
        <translation>Läufe, der Reihe nach</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>other machine</source>
        <translation>andere Maschine</translation>
    </message>
    <message>
        <source>outlier</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>vorzeitig beendet</translation>
    </message>
    <message>
        <source>your tasks</source>
        <translation>Ihre Tasks</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>extrapoliert</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90-%-Bereich</translation>
    </message>
    <message>
        <source>assumed range</source>
        <translation>angenommener Bereich</translation>
    </message>
    <message>
        <source>chosen law</source>
        <translation>gewähltes Gesetz</translation>
    </message>
</context>
<context>
    <name>forerun::FitViewer</name>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Match Records…</source>
        <translation>Datensätze zuordnen…</translation>
    </message>
    <message>
        <source>Include All</source>
        <translation>Alle einbeziehen</translation>
    </message>
    <message>
        <source>Bring back the excluded records</source>
        <translation>Ausgeschlossene Datensätze wieder einbeziehen</translation>
    </message>
    <message>
        <source>Use This Fit</source>
        <translation>Diesen Fit nutzen</translation>
    </message>
    <message>
        <source>Plan with this fit instead of the times that the kind has now</source>
        <translation>Mit diesem Fit statt mit den bisherigen Zeiten des Typs planen</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Grundlage: %1</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, auf %2</translation>
    </message>
    <message>
        <source>%1. The plan does not use it.</source>
        <translation>%1. Im Plan nicht verwendet.</translation>
    </message>
    <message>
        <source>No law</source>
        <translation>Kein Gesetz</translation>
    </message>
    <message>
        <source>No run counts: each has failed or is excluded.</source>
        <translation>Kein Lauf zählt: Alle sind fehlgeschlagen oder ausgeschlossen.</translation>
    </message>
    <message>
        <source>This model came without its records.</source>
        <translation>Dieses Modell enthält seine Datensätze nicht.</translation>
    </message>
    <message>
        <source>Click a point to exclude it or bring it back, or use the arrows and Space.</source>
        <translation>Ein Klick auf einen Punkt schließt ihn aus oder wieder ein, ebenso Pfeiltasten und Leertaste.</translation>
    </message>
    <message>
        <source>Export Fit</source>
        <translation>Fit exportieren</translation>
    </message>
</context>
<context>
    <name>forerun::FitWords</name>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>%1, for %3 &amp;lt; %4&lt;br&gt;%2, for %3 ≥ %4</source>
        <translation>%1, für %3 &amp;lt; %4&lt;br&gt;%2, für %3 ≥ %4</translation>
    </message>
    <message>
        <source>output size</source>
        <translation>Ausgabegröße</translation>
    </message>
    <message>
        <source>at least %1 (%2)</source>
        <translation>mindestens %1 (%2)</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
</context>
<context>
    <name>forerun::ForecastView</name>
    <message>
        <source>Plan Again</source>
        <translation>Erneut planen</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>Planning was cancelled</source>
        <translation>Die Planung wurde abgebrochen</translation>
    </message>
    <message>
        <source>This cannot be planned</source>
        <translation>Das lässt sich nicht planen</translation>
    </message>
    <message>
        <source>No task can be placed yet</source>
        <translation>Noch kann kein Task platziert werden</translation>
    </message>
    <message>
        <source>Add tasks in the Workflow view, and give each a time or a model.</source>
        <translation>Fügen Sie in der Ansicht Workflow Tasks hinzu und geben Sie jedem eine Zeit oder ein Modell.</translation>
    </message>
    <message>
        <source>There is no workflow yet</source>
        <translation>Noch kein Workflow</translation>
    </message>
    <message>
        <source>Open or draw one from the File menu, or drop one on this window.</source>
        <translation>Öffnen oder zeichnen Sie einen über das Menü Datei, oder ziehen Sie einen auf dieses Fenster.</translation>
    </message>
    <message>
        <source>These records have no start times</source>
        <translation>Diese Datensätze haben keine Startzeiten</translation>
    </message>
    <message>
        <source>So there is no run to draw. The Models view shows what they measured, and with a workflow there will be a plan here.</source>
        <translation>Daher lässt sich kein Lauf zeichnen. Die Ansicht Modelle zeigt die Messwerte, und mit einem Workflow erscheint hier ein Plan.</translation>
    </message>
    <message>
        <source>The run is not drawn yet</source>
        <translation>Der Lauf ist noch nicht gezeichnet</translation>
    </message>
    <message>
        <source>Choose it among the project&apos;s records.</source>
        <translation>Wählen Sie ihn unter den Datensätzen des Projekts.</translation>
    </message>
    <message>
        <source>There are records, but no workflow yet</source>
        <translation>Es gibt Datensätze, aber noch keinen Workflow</translation>
    </message>
    <message>
        <source>Open or draw the workflow that they come from. Its tasks then get their times and memory from the records.</source>
        <translation>Öffnen oder zeichnen Sie den Workflow, aus dem sie stammen. Seine Tasks erhalten dann Zeit und Speicher aus den Datensätzen.</translation>
    </message>
</context>
<context>
    <name>forerun::Forecaster</name>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
</context>
<context>
    <name>forerun::Form</name>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>verschieden</translation>
    </message>
</context>
<context>
    <name>forerun::FormulaEdit</name>
    <message>
        <source>&apos;%1&apos; is not a parameter</source>
        <translation>„%1“ ist kein Parameter</translation>
    </message>
</context>
<context>
    <name>forerun::GanttBoard</name>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A Row for Each Cluster</source>
        <translation>Eine Zeile je Cluster</translation>
    </message>
    <message>
        <source>A Row for Each Node</source>
        <translation>Eine Zeile je Knoten</translation>
    </message>
    <message>
        <source>A Row for Each Core</source>
        <translation>Eine Zeile je Kern</translation>
    </message>
    <message>
        <source>Fold Rows</source>
        <translation>Zeilen einklappen</translation>
    </message>
    <message>
        <source>Export Chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
</context>
<context>
    <name>forerun::GanttCanvas</name>
    <message>
        <source>Gantt chart</source>
        <translation>Gantt-Diagramm</translation>
    </message>
    <message>
        <source>The arrow keys move from task to task.</source>
        <translation>Die Pfeiltasten wechseln von Task zu Task.</translation>
    </message>
    <message>
        <source>node {}</source>
        <translation>Knoten {}</translation>
    </message>
    <message>
        <source>Busy cores</source>
        <translation>Belegte Kerne</translation>
    </message>
    <message>
        <source>Waiting tasks</source>
        <translation>Wartende Tasks</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>{4} busy · speed {3} · nodes used: {0} of {1} · cores each: {2}</source>
        <translation>{4} belegt · Tempo {3} · genutzte Knoten: {0} von {1} · Kerne je Knoten: {2}</translation>
    </message>
    <message>
        <source>and {} more</source>
        <translation>und {} weitere</translation>
    </message>
    <message>
        <source>Running tasks</source>
        <translation>Laufende Tasks</translation>
    </message>
    <message>
        <source>unknown host</source>
        <translation>unbekannter Host</translation>
    </message>
    <message>
        <source>nodes seen: {}</source>
        <translation>erfasste Knoten: {}</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>killed or cancelled</source>
        <translation>zwangsbeendet oder abgebrochen</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unfertig</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>in der Queue</translation>
    </message>
    <message>
        <source>held for us</source>
        <translation>für uns belegt</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>The number is the most at any one time.</source>
        <translation>Die Zahl ist das Maximum zu einem Zeitpunkt.</translation>
    </message>
    <message>
        <source>At %1
%2: %3
Waiting tasks: %4</source>
        <translation>Bei %1
%2: %3
Wartende Tasks: %4</translation>
    </message>
    <message>
        <source>%1
Transfers: %2</source>
        <translation>%1
Transfers: %2</translation>
    </message>
    <message>
        <source>At %1
%2: %3</source>
        <translation>Bei %1
%2: %3</translation>
    </message>
</context>
<context>
    <name>forerun::GanttView</name>
    <message>
        <source>Pages of the schedule</source>
        <translation>Seiten des Zeitplans</translation>
    </message>
    <message>
        <source>Gantt chart</source>
        <translation>Gantt-Diagramm</translation>
    </message>
    <message>
        <source>Gantt chart of the second plan</source>
        <translation>Gantt-Diagramm des zweiten Plans</translation>
    </message>
    <message>
        <source>Gantt Chart</source>
        <translation>Gantt-Diagramm</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Algorithms</source>
        <translation>Algorithmen</translation>
    </message>
    <message>
        <source>Which Step Matters</source>
        <translation>Welcher Schritt zählt</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Schedule tools</source>
        <translation>Zeitplanwerkzeuge</translation>
    </message>
    <message>
        <source>Critical Path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Past run %1: %2</source>
        <translation>Früherer Lauf %1: %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln task(s) not shown, for want of a known time</source>
        <translation>
            <numerusform>%1: %Ln Task ohne bekannte Zeit nicht gezeigt</numerusform>
            <numerusform>%1: %Ln Tasks ohne bekannte Zeit nicht gezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, the same</source>
        <translation>%1, gleich</translation>
    </message>
    <message>
        <source>%1, %2 longer</source>
        <translation>%1, %2 länger</translation>
    </message>
    <message>
        <source>%1, %2 shorter</source>
        <translation>%1, %2 kürzer</translation>
    </message>
</context>
<context>
    <name>forerun::GraphCanvas</name>
    <message>
        <source>Workflow graph</source>
        <translation>Workflow-Graph</translation>
    </message>
    <message>
        <source>The arrow keys move from task to task. The menu key lists the edits.</source>
        <translation>Die Pfeiltasten wechseln von Task zu Task. Die Menütaste zeigt die Bearbeitungsbefehle.</translation>
    </message>
    <message>
        <source>Double-click to add a task.
Drag from the dot on its side to another task to connect them.</source>
        <translation>Ein Doppelklick fügt einen Task hinzu.
Ziehen Sie vom Punkt an seiner Seite zu einem anderen Task, um beide zu verbinden.</translation>
    </message>
    <message>
        <source>Cards give 90% ranges at speed 1;  * spread assumed</source>
        <translation>Karten zeigen 90-%-Bereiche bei Tempo 1;  * Streuung angenommen</translation>
    </message>
    <message>
        <source>Cards give 90% ranges at speed 1</source>
        <translation>Karten zeigen 90-%-Bereiche bei Tempo 1</translation>
    </message>
    <message numerus="yes">
        <source>Double-click to show its %Ln task(s).</source>
        <translation>
            <numerusform>Ein Doppelklick zeigt %Ln Task.</numerusform>
            <numerusform>Ein Doppelklick zeigt die %Ln Tasks.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfold this kind first, to choose one of its tasks</source>
        <translation>Klappen Sie diesen Typ erst aus, um einen seiner Tasks zu wählen</translation>
    </message>
    <message>
        <source>Tasks of one &apos;foreach&apos; cannot wait for each other</source>
        <translation>Tasks desselben „foreach“ können nicht aufeinander warten</translation>
    </message>
    <message>
        <source>This would close a cycle, since there is already %1</source>
        <translation>Das ergäbe einen Zyklus, denn es gibt bereits %1</translation>
    </message>
</context>
<context>
    <name>forerun::GraphCommands</name>
    <message>
        <source>Add Task</source>
        <translation>Task hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Connect First Selected to Last</source>
        <translation>Zuerst Gewählten mit letztem verbinden</translation>
    </message>
    <message>
        <source>Select Its Next Edge</source>
        <translation>Nächste Kante wählen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Fold or Unfold Its Kind</source>
        <translation>Typ ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Tidy Up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>connecting needs two tasks</source>
        <translation>zum Verbinden sind zwei Tasks nötig</translation>
    </message>
    <message>
        <source>select the first, then the second with Shift</source>
        <translation>wählen Sie den ersten, dann mit Umschalt den zweiten</translation>
    </message>
</context>
<context>
    <name>forerun::GraphPicture</name>
    <message>
        <source>no time at speed 1</source>
        <translation>keine Zeit bei Tempo 1</translation>
    </message>
    <message>
        <source>no model</source>
        <translation>kein Modell</translation>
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
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The time left comes from playing the rest of the plan from how things stand, with each kind&apos;s times corrected by those of its finished tasks.</source>
        <translation>Für die Restzeit wird der restliche Plan ab dem aktuellen Stand durchgespielt; die Zeiten jedes Typs werden dabei anhand seiner fertigen Tasks korrigiert.</translation>
    </message>
    <message>
        <source>No tasks yet</source>
        <translation>Noch keine Tasks</translation>
    </message>
    <message>
        <source>Double-click in the Workflow view to add one</source>
        <translation>Ein Doppelklick in der Ansicht Workflow fügt einen hinzu</translation>
    </message>
    <message>
        <source>Finishes in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message>
        <source>No finish time</source>
        <translation>Keine Endzeit</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>Kein Plan</translation>
    </message>
    <message>
        <source>Problems, below, says why</source>
        <translation>Der Grund steht unten unter Probleme</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>Planning was cancelled</source>
        <translation>Die Planung wurde abgebrochen</translation>
    </message>
    <message>
        <source>Open a workflow to see how long the next run will take</source>
        <translation>Öffnen Sie einen Workflow, um die Dauer des nächsten Laufs zu sehen</translation>
    </message>
    <message>
        <source>The run took %1</source>
        <translation>Der Lauf dauerte %1</translation>
    </message>
    <message>
        <source>1 record</source>
        <translation>1 Datensatz</translation>
    </message>
    <message>
        <source>%L1 records</source>
        <translation>%L1 Datensätze</translation>
    </message>
    <message>
        <source>No workflow</source>
        <translation>Kein Workflow</translation>
    </message>
    <message>
        <source>Open one to see how long it will take</source>
        <translation>Öffnen Sie einen, um seine Dauer zu sehen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s) with no known time</source>
        <translation>
            <numerusform>%Ln Task ohne bekannte Zeit</numerusform>
            <numerusform>%Ln Tasks ohne bekannte Zeit</numerusform>
        </translation>
    </message>
    <message>
        <source>the others need at least %1</source>
        <translation>die übrigen brauchen mindestens %1</translation>
    </message>
    <message>
        <source>90% of runs: %1 (spread assumed)</source>
        <translation>90&#xa0;% der Läufe: %1 (Streuung angenommen)</translation>
    </message>
    <message>
        <source>90% of runs: %1</source>
        <translation>90&#xa0;% der Läufe: %1</translation>
    </message>
    <message>
        <source>planned on percentile %1</source>
        <translation>geplant mit Perzentil %1</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>no plan is shorter</source>
        <translation>kein Plan ist kürzer</translation>
    </message>
    <message>
        <source>within %1 of the best possible</source>
        <translation>höchstens %1 über dem Optimum</translation>
    </message>
    <message>
        <source>The plan gives each task its mean time. The range comes from replaying it with times that vary, so it can lie above the plan: a late task delays more than an early one gains. Where a task&apos;s spread is unknown, %1 is assumed.</source>
        <translation>Der Plan gibt jedem Task seine mittlere Zeit. Der Bereich ergibt sich aus Simulationen mit schwankenden Zeiten und kann daher über dem Plan liegen: Ein später Task kostet mehr, als ein früher einbringt. Ist die Streuung eines Tasks unbekannt, wird %1 angenommen.</translation>
    </message>
    <message>
        <source>at most %1 times the best possible</source>
        <translation>höchstens das %1-Fache des Bestmöglichen</translation>
    </message>
    <message>
        <source>Planned for %1</source>
        <translation>Geplant auf %1</translation>
    </message>
</context>
<context>
    <name>forerun::HeatStrips</name>
    <message>
        <source>Heat strips</source>
        <translation>Heatmap-Streifen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 bei %2: %3</translation>
    </message>
</context>
<context>
    <name>forerun::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
</context>
<context>
    <name>forerun::JobPane</name>
    <message>
        <source>Solving</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Contract on the jobs</source>
        <translation>Kontrakt für die Jobs</translation>
    </message>
    <message>
        <source>Jobs done and expected</source>
        <translation>Fertige und erwartete Jobs</translation>
    </message>
    <message>
        <source>Jobs done</source>
        <translation>Fertige Jobs</translation>
    </message>
    <message>
        <source>There is no curve of jobs</source>
        <translation>Keine Jobkurve</translation>
    </message>
    <message>
        <source>The jobs are behind their curve</source>
        <translation>Die Jobs liegen hinter ihrer Kurve</translation>
    </message>
    <message>
        <source>The jobs keep to their curve</source>
        <translation>Die Jobs folgen ihrer Kurve</translation>
    </message>
    <message>
        <source>%L1 of %L2 are done, and %L3 to %L4 are expected.</source>
        <translation>%L1 von %L2 sind fertig, erwartet werden %L3 bis %L4.</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>The rest take %1 (90%: %2).</source>
        <translation>Der Rest braucht %1 (90&#xa0;%: %2).</translation>
    </message>
    <message>
        <source>From now</source>
        <translation>Ab jetzt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>forerun::JobPlot</name>
    <message>
        <source>Jobs done</source>
        <translation>Fertige Jobs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>forerun::JobsPage</name>
    <message>
        <source>Each task a job</source>
        <translation>Ein Job je Task</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Gebündelt</translation>
    </message>
    <message>
        <source>Submitted ahead</source>
        <translation>Vorab eingereicht</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>job submitted ahead</source>
        <translation>vorab eingereichter Job</translation>
    </message>
    <message>
        <source>allocation</source>
        <translation>Allokation</translation>
    </message>
    <message>
        <source>slot to reserve</source>
        <translation>zu reservierender Slot</translation>
    </message>
    <message>
        <source>reservation %1</source>
        <translation>Reservierung %1</translation>
    </message>
    <message>
        <source>saves %1</source>
        <translation>spart %1</translation>
    </message>
    <message>
        <source>idle cores cost %1</source>
        <translation>ungenutzte Kerne kosten %1</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 ungenutzt</translation>
    </message>
    <message>
        <source>Weighing the ways through the queue</source>
        <translation>Wege durch die Queue abwägen</translation>
    </message>
    <message>
        <source>Pack Tasks</source>
        <translation>Tasks bündeln</translation>
    </message>
    <message>
        <source>Submit Ahead</source>
        <translation>Vorab einreichen</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reservieren</translation>
    </message>
    <message>
        <source>Ways through the queue</source>
        <translation>Wege durch die Queue</translation>
    </message>
    <message>
        <source>What the plan holds</source>
        <translation>Was der Plan belegt</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long before its start a slot must be asked for</source>
        <translation>Wie lange vor seinem Beginn ein Slot angefordert werden muss</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>That is no notice</source>
        <translation>Ungültiger Vorlauf</translation>
    </message>
    <message>
        <source>Give a time such as 30min or 2h.</source>
        <translation>Geben Sie eine Zeit wie 30min oder 2h an.</translation>
    </message>
    <message>
        <source>No job is known to wait</source>
        <translation>Für keinen Job ist eine Wartezeit bekannt</translation>
    </message>
    <message>
        <source>Give a cluster its log or its usual wait, on the Queues page of the Resources view.</source>
        <translation>Geben Sie einem Cluster in der Ansicht Ressourcen auf der Seite Queues sein Log oder seine übliche Wartezeit.</translation>
    </message>
    <message>
        <source>%1, the workflow ends %2 sooner</source>
        <translation>%1: Der Workflow endet %2 früher</translation>
    </message>
    <message>
        <source>Nothing beats a job for each task</source>
        <translation>Nichts schlägt einen Job je Task</translation>
    </message>
    <message>
        <source>Each bar is one way on its own. The plan combines those that are ticked above, where they help.</source>
        <translation>Jeder Balken zeigt einen Weg für sich. Der Plan kombiniert die oben angehakten, wo sie helfen.</translation>
    </message>
    <message>
        <source>Median finish</source>
        <translation>Ende (Median)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln single job(s) in the queue</source>
        <translation>
            <numerusform>%Ln Einzeljob in der Queue</numerusform>
            <numerusform>%Ln Einzeljobs in der Queue</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::KindTable</name>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Kinds of the run</source>
        <translation>Typen des Laufs</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neuversuche</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>In Queue</translation>
    </message>
    <message>
        <source>Core time</source>
        <translation>Kernzeit</translation>
    </message>
    <message>
        <source>A kind&apos;s times are means over its finished tasks. Memory is the peak.</source>
        <translation>Die Zeiten eines Typs sind Mittel über seine fertigen Tasks. Speicher ist der Spitzenwert.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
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
        <translation>Befehle</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>After a failure, &amp;keep going with the tasks that do not depend on it</source>
        <translation>Nach einem Fehlschlag mit den davon unabhängigen &amp;Tasks weitermachen</translation>
    </message>
    <message>
        <source>Resume %1</source>
        <translation>%1 fortsetzen</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 in 90% of runs (spread assumed)</source>
        <translation>%1 in 90&#xa0;% der Läufe (Streuung angenommen)</translation>
    </message>
    <message>
        <source>%1 in 90% of runs</source>
        <translation>%1 in 90&#xa0;% der Läufe</translation>
    </message>
    <message>
        <source>On a violation</source>
        <translation>Bei Verletzung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>I have read these commands, and &amp;adopt them as my own</source>
        <translation>&amp;Ich habe diese Befehle gelesen und übernehme sie als meine eigenen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Run these commands</source>
        <translation>Diese Befehle ausführen</translation>
    </message>
    <message>
        <source>Why it asks</source>
        <translation>Grund der Rückfrage</translation>
    </message>
    <message>
        <source>These commands are new or have changed since you last ran them. They will run as you, and may overwrite files. You are asked again only if they change on disk.</source>
        <translation>Diese Befehle sind neu oder wurden seit Ihrem letzten Lauf geändert. Sie laufen unter Ihrem Konto und können Dateien überschreiben. Eine erneute Rückfrage gibt es nur, wenn sie extern geändert werden.</translation>
    </message>
    <message>
        <source>These commands were recorded in a run on another system. They may name programs and files that mean something else here, and they will run as you.</source>
        <translation>Diese Befehle wurden bei einem Lauf auf einem anderen System aufgezeichnet. Sie können Programme und Dateien nennen, die hier etwas anderes bedeuten, und laufen unter Ihrem Konto.</translation>
    </message>
    <message>
        <source>This run was not started from your workbench. The commands of its unfinished tasks will run as you.</source>
        <translation>Dieser Lauf wurde nicht aus Ihrer Workbench gestartet. Die Befehle seiner unfertigen Tasks laufen unter Ihrem Konto.</translation>
    </message>
    <message>
        <source>These commands will run as you, and may overwrite files.</source>
        <translation>Diese Befehle laufen unter Ihrem Konto und können Dateien überschreiben.</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>dieser Rechner</translation>
    </message>
    <message>
        <source>partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>through ssh to %1</source>
        <translation>per ssh auf %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Task</numerusform>
            <numerusform>%Ln Tasks</numerusform>
        </translation>
    </message>
    <message>
        <source>only after a re-plan</source>
        <translation>nur nach Neuplanung</translation>
    </message>
    <message>
        <source># When a contract is violated</source>
        <translation># Wenn ein Kontrakt verletzt wird</translation>
    </message>
    <message>
        <source>Tasks %L1 to %L2 of %L3</source>
        <translation>Tasks %L1 bis %L2 von %L3</translation>
    </message>
</context>
<context>
    <name>forerun::LayerDiagram</name>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>the pool&apos;s</source>
        <translation>die des Pools</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>Anwendungen</translation>
    </message>
    <message>
        <source>Subtasks</source>
        <translation>Subtasks</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Templates</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
</context>
<context>
    <name>forerun::LayeredViewer</name>
    <message>
        <source>Pictures</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Predicted trace</source>
        <translation>Vorhergesagter Trace</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Time Split</source>
        <translation>Zeitanteile</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Speedup</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>Die Zeit ist unbekannt: %1.</translation>
    </message>
    <message>
        <source>%1 takes %2: %3 computing, %4 communicating, %5 waiting</source>
        <translation>%1 braucht %2: %3 Rechnen, %4 Kommunikation, %5 Warten</translation>
    </message>
    <message numerus="yes">
        <source>The quickest of all is %1 on %Ln rank(s) of %2, in %3.</source>
        <translation>
            <numerusform>Am schnellsten ist %1 auf %Ln Rang von %2, in %3.</numerusform>
            <numerusform>Am schnellsten ist %1 auf %Ln Rängen von %2, in %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 for %3</source>
        <translation>%1, %2 für %3</translation>
    </message>
    <message>
        <source>Model text</source>
        <translation>Modelltext</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Best choice</source>
        <translation>Beste Wahl</translation>
    </message>
    <message>
        <source>Export Trace…</source>
        <translation>Trace exportieren…</translation>
    </message>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>with ranks:</source>
        <translation>mit Rängen:</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>Implementierung</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Parameter along the axis</source>
        <translation>Parameter auf der Achse</translation>
    </message>
    <message>
        <source>Export Trace</source>
        <translation>Trace exportieren</translation>
    </message>
    <message>
        <source>Traces for Chrome and Perfetto (*.json)</source>
        <translation>Traces für Chrome und Perfetto (*.json)</translation>
    </message>
</context>
<context>
    <name>forerun::LearningNotice</name>
    <message>
        <source>What the run changed</source>
        <translation>Was der Lauf geändert hat</translation>
    </message>
    <message>
        <source>Learning from the run</source>
        <translation>Aus dem Lauf lernen</translation>
    </message>
    <message>
        <source>%1 measured nothing that the project lacks.</source>
        <translation>%1 hat nichts gemessen, was dem Projekt fehlt.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Learn from %1</source>
        <translation>Aus %1 lernen</translation>
    </message>
    <message>
        <source>The records of %1 have joined the project. No predicted time changed.</source>
        <translation>Die Datensätze von %1 wurden ins Projekt übernommen. Keine vorhergesagte Zeit hat sich geändert.</translation>
    </message>
    <message>
        <source>The records of %1 have joined the project: %2.</source>
        <translation>Die Datensätze von %1 wurden ins Projekt übernommen: %2.</translation>
    </message>
    <message>
        <source>&amp;Details…</source>
        <translation>D&amp;etails…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
</context>
<context>
    <name>forerun::LegendBar</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Click a kind to pick out its tasks.</source>
        <translation>Klicken Sie auf einen Typ, um seine Tasks hervorzuheben.</translation>
    </message>
</context>
<context>
    <name>forerun::LessonDialog</name>
    <message>
        <source>What the Run Changed</source>
        <translation>Was der Lauf geändert hat</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>New records</source>
        <translation>Neue Datensätze</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>still %1</source>
        <translation>weiterhin %1</translation>
    </message>
    <message>
        <source>Changes to the models</source>
        <translation>Änderungen an den Modellen</translation>
    </message>
    <message>
        <source>Figures are means over a kind&apos;s tasks, on a node of speed 1. The Models view shows each fit with its records.</source>
        <translation>Die Werte sind Mittel über die Tasks eines Typs, auf einem Knoten mit Tempo 1. Die Ansicht Modelle zeigt jeden Fit mit seinen Datensätzen.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
</context>
<context>
    <name>forerun::LinkTable</name>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>any node</source>
        <translation>jedem Knoten</translation>
    </message>
    <message>
        <source>any other</source>
        <translation>jedem anderen</translation>
    </message>
</context>
<context>
    <name>forerun::LoadBar</name>
    <message>
        <source>Lift the Load</source>
        <translation>Last aufheben</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Load the rank&apos;s core</source>
        <translation>Kern des Rangs belasten</translation>
    </message>
    <message>
        <source>Lift the load</source>
        <translation>Last aufheben</translation>
    </message>
    <message>
        <source>Load the Core of Rank %1</source>
        <translation>Kern von Rang %1 belasten</translation>
    </message>
    <message>
        <source>Busy threads compete with rank %1 for core %2.</source>
        <translation>Rechnende Threads konkurrieren mit Rang %1 um Kern %2.</translation>
    </message>
    <message>
        <source>Real load shows how a violation is found.</source>
        <translation>Echte Last zeigt, wie eine Verletzung erkannt wird.</translation>
    </message>
</context>
<context>
    <name>forerun::LogNotice</name>
    <message>
        <source>What the log cannot tell</source>
        <translation>Was das Log nicht verrät</translation>
    </message>
    <message>
        <source>Attach to a Snakefile or Snakemake Log, a Nextflow Trace or a Job Log</source>
        <translation>Snakefile, Snakemake-Log, Nextflow-Trace oder Job-Log verfolgen</translation>
    </message>
    <message>
        <source>Set &amp;Total…</source>
        <translation>Gesamt&amp;zahl festlegen…</translation>
    </message>
    <message>
        <source>Add &amp;Earlier Log…</source>
        <translation>Früheres &amp;Log hinzufügen…</translation>
    </message>
    <message>
        <source>Jobs in Total</source>
        <translation>Jobs insgesamt</translation>
    </message>
    <message>
        <source>How many jobs does this run have in all?</source>
        <translation>Wie viele Jobs hat dieser Lauf insgesamt?</translation>
    </message>
    <message>
        <source>Add Logs of Earlier Runs</source>
        <translation>Logs früherer Läufe hinzufügen</translation>
    </message>
</context>
<context>
    <name>forerun::MainWindow</name>
    <message>
        <source>Main tools</source>
        <translation>Hauptwerkzeuge</translation>
    </message>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Workflow</source>
        <translation>&amp;Neuer Workflow</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Folder of Records…</source>
        <translation>&amp;Ordner mit Datensätzen öffnen…</translation>
    </message>
    <message>
        <source>&amp;Import Table…</source>
        <translation>Tabelle &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Trial Runs…</source>
        <translation>&amp;Testläufe…</translation>
    </message>
    <message>
        <source>&amp;Profile a Program…</source>
        <translation>&amp;Programm profilieren…</translation>
    </message>
    <message>
        <source>Chec&amp;k Assertions…</source>
        <translation>&amp;Assertions prüfen…</translation>
    </message>
    <message>
        <source>Analy&amp;ze Source…</source>
        <translation>&amp;Quelltext analysieren…</translation>
    </message>
    <message>
        <source>Plan FFTW Transforms…</source>
        <translation>FFTW-Transformationen planen…</translation>
    </message>
    <message>
        <source>Request Ad&amp;vice…</source>
        <translation>&amp;Ressourcenempfehlung…</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>Export &amp;Workflow…</source>
        <translation>&amp;Workflow exportieren…</translation>
    </message>
    <message>
        <source>Export Plan as S&amp;lurm Scripts…</source>
        <translation>Plan als S&amp;lurm-Skripte exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;Model…</source>
        <translation>&amp;Modell exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export Chart…</source>
        <translation>&amp;Diagramm exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Like the Des&amp;ktop</source>
        <translation>Wie der Des&amp;ktop</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Contract &amp;Terms and Rules…</source>
        <translation>Kontrakt&amp;bedingungen und Regeln…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Forerun</source>
        <translation>Über &amp;Forerun</translation>
    </message>
    <message>
        <source>About Forerun</source>
        <translation>Über Forerun</translation>
    </message>
    <message>
        <source>Forerun %1 predicts and plans scientific workflows.

It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation>Forerun %1 erstellt Vorhersagen und Pläne für wissenschaftliche Workflows.

Es ist freie Software unter der GNU General Public License, Version 3, und wird ohne Gewährleistung bereitgestellt.</translation>
    </message>
    <message>
        <source>Export Report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>Like the Desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Forerun starts again. All but English are machine-translated.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Forerun. Alle außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>&amp;Hilfe hierzu</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>Befehl &amp;suchen…</translation>
    </message>
    <message>
        <source>Optional &amp;Tools…</source>
        <translation>Optionale &amp;Werkzeuge…</translation>
    </message>
</context>
<context>
    <name>forerun::ManualWindow</name>
    <message>
        <source>The manual is not at %1. Install Forerun again.</source>
        <translation>Das Handbuch liegt nicht unter %1. Installieren Sie Forerun erneut.</translation>
    </message>
    <message>
        <source>Forerun Manual</source>
        <translation>Forerun-Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen (englisch)</translation>
    </message>
    <message>
        <source>Pages that match</source>
        <translation>Passende Seiten</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
</context>
<context>
    <name>forerun::MappingDialog</name>
    <message>
        <source>Map Parameters</source>
        <translation>Parameter zuordnen</translation>
    </message>
    <message>
        <source>The model &apos;%1&apos; is %2.
What does each of its parameters stand for here?</source>
        <translation>Das Modell „%1“ lautet %2.
Wofür stehen seine Parameter hier?</translation>
    </message>
    <message>
        <source>a number, or a formula of %1</source>
        <translation>eine Zahl oder eine Formel mit %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no valid formula</source>
        <translation>„%1“ hat keine gültige Formel</translation>
    </message>
</context>
<context>
    <name>forerun::MatchDialog</name>
    <message>
        <source>Records of</source>
        <translation>Datensätze von</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Describe tasks of kind</source>
        <translation>Beschreiben Tasks vom Typ</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Zuordnen</translation>
    </message>
    <message>
        <source>Match Records to Tasks</source>
        <translation>Datensätze den Tasks zuordnen</translation>
    </message>
    <message>
        <source>Task kind</source>
        <translation>Task-Typ</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The selected records describe</source>
        <translation>Die gewählten Datensätze beschreiben</translation>
    </message>
    <message>
        <source>automatically</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>no kind of task</source>
        <translation>keinen Task-Typ</translation>
    </message>
</context>
<context>
    <name>forerun::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
</context>
<context>
    <name>forerun::ModelCurve</name>
    <message>
        <source>Model curve</source>
        <translation>Modellkurve</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1 (Streuung angenommen)</translation>
    </message>
    <message>
        <source>Export Curve</source>
        <translation>Kurve exportieren</translation>
    </message>
</context>
<context>
    <name>forerun::ModelDialog</name>
    <message>
        <source>Formula Model</source>
        <translation>Formelmodell</translation>
    </message>
    <message>
        <source>Each name in these formulas becomes a parameter of the model.</source>
        <translation>Jeder Name in diesen Formeln wird ein Parameter des Modells.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>as it will be listed</source>
        <translation>wie er in der Liste erscheint</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>at speed 1, as in 2s + n / 1000</source>
        <translation>bei Tempo 1, z.&#xa0;B. 2s + n / 1000</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>standard deviation over mean, as in 0.1</source>
        <translation>Standardabweichung durch Mittelwert, z.&#xa0;B. 0.1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Output size</source>
        <translation>Ausgabegröße</translation>
    </message>
    <message>
        <source>the model has no time</source>
        <translation>das Modell hat keine Zeit</translation>
    </message>
    <message>
        <source>write a formula for it</source>
        <translation>geben Sie dafür eine Formel an</translation>
    </message>
    <message>
        <source>that name is empty or taken</source>
        <translation>der Name ist leer oder vergeben</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>wählen Sie einen anderen</translation>
    </message>
</context>
<context>
    <name>forerun::ModelShelf</name>
    <message>
        <source>Model library</source>
        <translation>Modellbibliothek</translation>
    </message>
    <message>
        <source>Assign to Selection</source>
        <translation>Der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1

Drag it onto a task, or with Shift onto a whole kind.</source>
        <translation>%1

Auf einen Task ziehen, oder mit Umschalt auf einen ganzen Typ.</translation>
    </message>
    <message>
        <source>Write a model or open a model file, then drag it onto a task</source>
        <translation>Schreiben oder öffnen Sie ein Modell und ziehen Sie es auf einen Task</translation>
    </message>
</context>
<context>
    <name>forerun::ModelsView</name>
    <message>
        <source>Fit Again</source>
        <translation>Neu fitten</translation>
    </message>
    <message>
        <source>Match Records…</source>
        <translation>Datensätze zuordnen…</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>Datensätze zuordnen</translation>
    </message>
    <message>
        <source>Trial Runs…</source>
        <translation>Testläufe…</translation>
    </message>
    <message>
        <source>Profile a Program…</source>
        <translation>Programm profilieren…</translation>
    </message>
    <message>
        <source>Check Assertions…</source>
        <translation>Assertions prüfen…</translation>
    </message>
    <message>
        <source>Drop a Nextflow trace, a Snakemake log, sacct output or any table of runs here,
or measure the command now.</source>
        <translation>Legen Sie hier einen Nextflow-Trace, ein Snakemake-Log, eine sacct-Ausgabe oder eine Tabelle mit Läufen ab,
oder messen Sie den Befehl jetzt.</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Fit läuft…</translation>
    </message>
    <message>
        <source>The records were not fitted</source>
        <translation>Die Datensätze wurden nicht gefittet</translation>
    </message>
    <message>
        <source>The records of %1 hold no time or size</source>
        <translation>Die Datensätze von %1 enthalten weder Zeit noch Größe</translation>
    </message>
    <message>
        <source>There are no records yet</source>
        <translation>Noch keine Datensätze</translation>
    </message>
    <message>
        <source>There are no records of %1</source>
        <translation>Keine Datensätze von %1</translation>
    </message>
</context>
<context>
    <name>forerun::MonitorView</name>
    <message>
        <source>Gantt chart of the run</source>
        <translation>Gantt-Diagramm des Laufs</translation>
    </message>
    <message>
        <source>Gantt chart to compare with</source>
        <translation>Gantt-Diagramm zum Vergleich</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>Verletzungen</translation>
    </message>
    <message>
        <source>Page of the monitor</source>
        <translation>Seite des Monitors</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitachse</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Kontrakte</translation>
    </message>
    <message>
        <source>Monitor tools</source>
        <translation>Monitorwerkzeuge</translation>
    </message>
    <message>
        <source>Figures and output</source>
        <translation>Kennzahlen und Ausgabe</translation>
    </message>
    <message>
        <source>By Kind</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Jobs Done</source>
        <translation>Fertige Jobs</translation>
    </message>
    <message>
        <source>Failures (%L1)</source>
        <translation>Fehlschläge (%L1)</translation>
    </message>
    <message>
        <source>its charts</source>
        <translation>in den Diagrammen</translation>
    </message>
    <message>
        <source>Violations (%L1)</source>
        <translation>Verletzungen (%L1)</translation>
    </message>
    <message>
        <source>This run cannot be read</source>
        <translation>Dieser Lauf kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>Lauf wird gelesen…</translation>
    </message>
    <message>
        <source>No run is on show</source>
        <translation>Kein Lauf angezeigt</translation>
    </message>
    <message>
        <source>Choose one in the project panel, or start another.</source>
        <translation>Wählen Sie einen im Projektbereich oder starten Sie einen neuen.</translation>
    </message>
    <message>
        <source>This workflow has not been run yet</source>
        <translation>Dieser Workflow wurde noch nicht ausgeführt</translation>
    </message>
    <message>
        <source>Run carries out the plan. Rehearse plays it with simulated times, and runs no command. A run that is started with “forerun run” appears here by itself.</source>
        <translation>„Ausführen“ setzt den Plan um. „Simulieren“ spielt ihn mit simulierten Zeiten durch und führt keinen Befehl aus. Ein mit „forerun run“ gestarteter Lauf erscheint hier von selbst.</translation>
    </message>
    <message>
        <source>There is no run to watch</source>
        <translation>Kein Lauf zu überwachen</translation>
    </message>
    <message>
        <source>Open a workflow to run it, or open the folder of a run.</source>
        <translation>Öffnen Sie einen Workflow, um ihn auszuführen, oder den Ordner eines Laufs.</translation>
    </message>
    <message>
        <source>This rehearsal</source>
        <translation>Diese Simulation</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Other rehearsal</source>
        <translation>Andere Simulation</translation>
    </message>
    <message>
        <source>Other run</source>
        <translation>Anderer Lauf</translation>
    </message>
    <message>
        <source>Rehearsed</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>Its plan</source>
        <translation>Zugehöriger Plan</translation>
    </message>
</context>
<context>
    <name>forerun::OutputPane</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Reading the output</source>
        <translation>Ausgabe lesen</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Copy the Log&apos;s Path</source>
        <translation>Log-Pfad kopieren</translation>
    </message>
    <message>
        <source>A rehearsal runs no command, so there is no output.</source>
        <translation>Eine Simulation führt keinen Befehl aus, daher gibt es keine Ausgabe.</translation>
    </message>
    <message>
        <source>Select a task of this run to see what it prints.</source>
        <translation>Wählen Sie einen Task dieses Laufs, um seine Ausgabe zu sehen.</translation>
    </message>
    <message>
        <source>This task has not started: it is %1.</source>
        <translation>Dieser Task wurde nicht gestartet. Zustand: %1.</translation>
    </message>
    <message>
        <source>Its output is on %1, and has not been copied here.</source>
        <translation>Seine Ausgabe liegt auf %1 und wurde nicht hierher kopiert.</translation>
    </message>
    <message>
        <source>There is no output.</source>
        <translation>Keine Ausgabe.</translation>
    </message>
    <message>
        <source>Attempt %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>Er hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>The first %1 are only in the log.</source>
        <translation>Die ersten %1 stehen nur im Log.</translation>
    </message>
</context>
<context>
    <name>forerun::OverviewStrip</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Drag the frame to move it, or drag elsewhere to choose a stretch of time.</source>
        <translation>Ziehen Sie den Rahmen, um ihn zu verschieben, oder daneben, um einen Zeitraum zu wählen.</translation>
    </message>
</context>
<context>
    <name>forerun::OverviewTable</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 assumed</source>
        <translation>%1 angenommen</translation>
    </message>
    <message>
        <source>%1, extrapolated</source>
        <translation>%1, extrapoliert</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>nicht zugeordnet</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>90% range</source>
        <translation>90-%-Bereich</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
<context>
    <name>forerun::ParameterSliders</name>
    <message>
        <source>Slider of %1</source>
        <translation>Regler für %1</translation>
    </message>
</context>
<context>
    <name>forerun::PepaScene</name>
    <message>
        <source>A line is the mean, and its band holds 90% of the runs.</source>
        <translation>Eine Linie ist der Mittelwert, ihr Band umfasst 90&#xa0;% der Läufe.</translation>
    </message>
    <message>
        <source>Populations over time</source>
        <translation>Populationen im Zeitverlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Sweep of %1</source>
        <translation>Sweep über %1</translation>
    </message>
    <message>
        <source>Population at %1</source>
        <translation>Population bei %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>90% of runs</source>
        <translation>90&#xa0;% der Läufe</translation>
    </message>
    <message>
        <source>Time until done</source>
        <translation>Zeit bis zum Ende</translation>
    </message>
</context>
<context>
    <name>forerun::PepaViewer</name>
    <message>
        <source>Model text</source>
        <translation>Modelltext</translation>
    </message>
    <message>
        <source>Populations</source>
        <translation>Populationen</translation>
    </message>
    <message>
        <source>Without failures</source>
        <translation>Ohne Ausfälle</translation>
    </message>
    <message>
        <source>With failures</source>
        <translation>Mit Ausfällen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>this was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Fluid</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Up to %L1 states</source>
        <translation>Bis zu %L1 Zustände</translation>
    </message>
    <message>
        <source>Constant to sweep</source>
        <translation>Konstante für den Sweep</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Limit on states</source>
        <translation>Zustandslimit</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Markov Chain</source>
        <translation>Markow-Kette</translation>
    </message>
    <message>
        <source>Without and with the actions whose names start with fail, break or crash</source>
        <translation>Ohne und mit den Aktionen, deren Namen mit fail, break oder crash beginnen</translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>Die Zeit ist unbekannt: %1.</translation>
    </message>
    <message>
        <source>%1 after %2 (with an assumed spread, 90%: %3 to %4)</source>
        <translation>%1 nach %2 (mit angenommener Streuung, 90&#xa0;%: %3 bis %4)</translation>
    </message>
    <message>
        <source>%1 after %2 (90%: %3 to %4)</source>
        <translation>%1 nach %2 (90&#xa0;%: %3 bis %4)</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Methode: %1</translation>
    </message>
    <message>
        <source>Time, without failures</source>
        <translation>Zeit, ohne Ausfälle</translation>
    </message>
    <message>
        <source>Time, with failures</source>
        <translation>Zeit, mit Ausfällen</translation>
    </message>
</context>
<context>
    <name>forerun::PlanChoices</name>
    <message>
        <source>&amp;Workflow</source>
        <translation>&amp;Workflow</translation>
    </message>
    <message>
        <source>&amp;Pool</source>
        <translation>&amp;Pool</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>Al&amp;gorithmus</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
</context>
<context>
    <name>forerun::PlanningMenu</name>
    <message>
        <source>Transfers Share the Network</source>
        <translation>Transfers teilen sich das Netzwerk</translation>
    </message>
    <message>
        <source>Unpredictable Tasks Take Any Idle Node</source>
        <translation>Unvorhersagbare Tasks auf beliebige freie Knoten</translation>
    </message>
    <message>
        <source>Pin or Unpin the Selected Task</source>
        <translation>Gewählten Task fixieren oder lösen</translation>
    </message>
    <message>
        <source>Remove All Pins</source>
        <translation>Alle Fixierungen lösen</translation>
    </message>
    <message>
        <source>No Search</source>
        <translation>Keine Suche</translation>
    </message>
    <message>
        <source>Usual Search</source>
        <translation>Normale Suche</translation>
    </message>
    <message>
        <source>Search 10 Times as Long</source>
        <translation>10-mal so lange suchen</translation>
    </message>
    <message>
        <source>Search 100 Times as Long</source>
        <translation>100-mal so lange suchen</translation>
    </message>
    <message>
        <source>Plan on the %1th Percentile</source>
        <translation>Mit dem %1. Perzentil planen</translation>
    </message>
    <message>
        <source>Plan on Mean Times</source>
        <translation>Mit mittleren Zeiten planen</translation>
    </message>
</context>
<context>
    <name>forerun::PlaybackTools</name>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Go to the Latest</source>
        <translation>Zum neuesten Stand</translation>
    </message>
    <message>
        <source>Pause or replay (P)</source>
        <translation>Pause oder Wiedergabe (P)</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>Tempo der Wiedergabe</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Time on show</source>
        <translation>Angezeigte Zeit</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Live at %1</source>
        <translation>Live bei %1</translation>
    </message>
    <message>
        <source>End at %1</source>
        <translation>Ende bei %1</translation>
    </message>
    <message>
        <source>Replay at %1</source>
        <translation>Wiedergabe bei %1</translation>
    </message>
    <message>
        <source>Paused at %1</source>
        <translation>Pause bei %1</translation>
    </message>
</context>
<context>
    <name>forerun::PoolEdits</name>
    <message>
        <source>new pool</source>
        <translation>neuer Pool</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>cluster</translation>
    </message>
    <message>
        <source>New pool</source>
        <translation>Neuer Pool</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Duplicate pool</source>
        <translation>Pool duplizieren</translation>
    </message>
    <message>
        <source>a pool needs a name</source>
        <translation>ein Pool braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already a pool %1</source>
        <translation>es gibt bereits einen Pool %1</translation>
    </message>
    <message>
        <source>give it one of its own</source>
        <translation>geben Sie ihm einen eigenen Namen</translation>
    </message>
    <message>
        <source>Rename pool</source>
        <translation>Pool umbenennen</translation>
    </message>
    <message>
        <source>every two clusters already have a link</source>
        <translation>alle Clusterpaare haben bereits eine Verbindung</translation>
    </message>
    <message>
        <source>edit the one that you need</source>
        <translation>bearbeiten Sie die gewünschte</translation>
    </message>
</context>
<context>
    <name>forerun::PoolView</name>
    <message>
        <source>Pages of the resources</source>
        <translation>Seiten der Ressourcen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queues</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>Prognosen</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>Pool name</source>
        <translation>Poolname</translation>
    </message>
    <message>
        <source>Type here to rename the pool</source>
        <translation>Hier tippen, um den Pool umzubenennen</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Pool tools</source>
        <translation>Poolwerkzeuge</translation>
    </message>
    <message>
        <source>New Pool</source>
        <translation>Neuer Pool</translation>
    </message>
    <message>
        <source>Duplicate Pool</source>
        <translation>Pool duplizieren</translation>
    </message>
    <message>
        <source>Rename Pool</source>
        <translation>Pool umbenennen</translation>
    </message>
    <message>
        <source>Measure This Computer</source>
        <translation>Diesen Rechner messen</translation>
    </message>
    <message>
        <source>Compare Pools</source>
        <translation>Pools vergleichen</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 Knoten</translation>
    </message>
    <message>
        <source>%L1 nodes</source>
        <translation>%L1 Knoten</translation>
    </message>
    <message>
        <source>%L1 unavailable</source>
        <translation>%L1 nicht verfügbar</translation>
    </message>
    <message>
        <source>1 core</source>
        <translation>1 Kern</translation>
    </message>
    <message>
        <source>%L1 cores</source>
        <translation>%L1 Kerne</translation>
    </message>
    <message>
        <source>cores unknown</source>
        <translation>Kerne unbekannt</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 GPU</translation>
    </message>
    <message>
        <source>%L1 GPUs</source>
        <translation>%L1 GPUs</translation>
    </message>
    <message>
        <source>the plan keeps %1 of the cores busy</source>
        <translation>der Plan lastet die Kerne zu %1 aus</translation>
    </message>
</context>
<context>
    <name>forerun::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>forerun::ProfileDialog</name>
    <message>
        <source>Profile a Program</source>
        <translation>Programm profilieren</translation>
    </message>
    <message>
        <source>Profiling</source>
        <translation>Profilieren</translation>
    </message>
    <message>
        <source>as in ./matmul {n}</source>
        <translation>z.&#xa0;B. ./matmul {n}</translation>
    </message>
    <message>
        <source>as in n=60,80,100,140,180; several apart by ;</source>
        <translation>z.&#xa0;B. n=60,80,100,140,180; mehrere durch ; getrennt</translation>
    </message>
    <message>
        <source>The program runs as it is, under Valgrind, about 30 times slower. Five small sizes make a good model.</source>
        <translation>Das Programm läuft unverändert unter Valgrind, etwa 30-mal langsamer. Fünf kleine Größen ergeben ein gutes Modell.</translation>
    </message>
    <message>
        <source>Stopped. Start takes up the sizes that are done.</source>
        <translation>Gestoppt. „Start“ übernimmt die fertigen Größen.</translation>
    </message>
    <message>
        <source>Also pages, for the TLB</source>
        <translation>Auch Seiten, für den TLB</translation>
    </message>
    <message>
        <source>Write the program to profile.</source>
        <translation>Geben Sie das zu profilierende Programm an.</translation>
    </message>
    <message>
        <source>Size %1 of %2, %3: %4 references so far</source>
        <translation>Größe %1 von %2, %3: bisher %4 Referenzen</translation>
    </message>
    <message>
        <source>The model has the sizes before that.</source>
        <translation>Das Modell enthält die Größen davor.</translation>
    </message>
</context>
<context>
    <name>forerun::ProgramDialog</name>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>the program&apos;s name</source>
        <translation>der Name des Programms</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Make the model %1</source>
        <translation>Modell %1 erstellen</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>forerun::ProjectPanel</name>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Fitting</source>
        <translation>Fitten</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Remove from Project</source>
        <translation>Aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>Workflows</source>
        <translation>Workflows</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Latest of %L1 runs</source>
        <translation>Neueste von %L1 Läufen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Click to see the run.</source>
        <translation>Klicken, um den Lauf zu sehen.</translation>
    </message>
    <message>
        <source>These have no start times.</source>
        <translation>Diese haben keine Startzeiten.</translation>
    </message>
    <message>
        <source>%L1 from %2</source>
        <translation>%L1 aus %2</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Remove records</source>
        <translation>Datensätze entfernen</translation>
    </message>
</context>
<context>
    <name>forerun::QueueChoice</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>Übliche Wartezeit</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>unnamed</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>its partition&apos;s jobs</source>
        <translation>Jobs seiner Partition</translation>
    </message>
</context>
<context>
    <name>forerun::QueuePage</name>
    <message>
        <source>Replaying the queue</source>
        <translation>Queue nachspielen</translation>
    </message>
    <message>
        <source>Waits and their bound</source>
        <translation>Wartezeiten und ihre Schranke</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Wait against job size</source>
        <translation>Wartezeit nach Jobgröße</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>That is no time</source>
        <translation>Ungültige Zeit</translation>
    </message>
    <message>
        <source>Give the time that the job asks for, such as 90min or 2h.</source>
        <translation>Geben Sie die Zeit an, die der Job anfordert, z.&#xa0;B. 90min oder 2h.</translation>
    </message>
    <message>
        <source>Half start within %1, and the mean is %2.</source>
        <translation>Die Hälfte startet binnen %1, der Mittelwert ist %2.</translation>
    </message>
    <message>
        <source>%1 That is as the pool declares it (spread assumed).</source>
        <translation>%1 So ist es im Pool angegeben (Streuung angenommen).</translation>
    </message>
    <message>
        <source>%1 That is as the pool declares it.</source>
        <translation>%1 So ist es im Pool angegeben.</translation>
    </message>
    <message>
        <source>%1 Of %L2 logged jobs, %L3% started within the bound that was known as they were submitted.</source>
        <translation>%1 Von %L2 Jobs im Log starteten %L3&#xa0;% innerhalb der Schranke, die beim Einreichen bekannt war.</translation>
    </message>
    <message>
        <source>No wait is known</source>
        <translation>Keine Wartezeit bekannt</translation>
    </message>
    <message>
        <source>Open an SWF log or the output of sacct, and choose it above. Or give the cluster&apos;s usual wait.</source>
        <translation>Öffnen Sie ein SWF-Log oder die Ausgabe von sacct und wählen Sie die Datei oben aus. Oder geben Sie die übliche Wartezeit des Clusters an.</translation>
    </message>
    <message>
        <source>There is no bound yet</source>
        <translation>Noch keine Schranke</translation>
    </message>
    <message numerus="yes">
        <source>It takes the waits of %Ln more job(s).</source>
        <translation>
            <numerusform>Dazu fehlt noch die Wartezeit von %Ln Job.</numerusform>
            <numerusform>Dazu fehlen noch die Wartezeiten von %Ln Jobs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such a job starts within %1, with 95% chance</source>
        <translation>Ein solcher Job startet zu 95&#xa0;% binnen %1</translation>
    </message>
</context>
<context>
    <name>forerun::RatesLine</name>
    <message>
        <source> · caches %1</source>
        <translation> · Caches %1</translation>
    </message>
    <message>
        <source>Measuring this computer</source>
        <translation>Diesen Rechner messen</translation>
    </message>
    <message>
        <source>Rates</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Measured on %1: CPU %2 million steps/s · memory %3 · disk %4</source>
        <translation>Gemessen auf %1: CPU %2 Mio. Schritte/s · Speicher %3 · Platte %4</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>forerun::ReactionForm</name>
    <message>
        <source>Command on a violation</source>
        <translation>Befehl bei Verletzung</translation>
    </message>
    <message>
        <source>None. It would find the facts in $FORERUN_TASK, $FORERUN_CAUSE, …</source>
        <translation>Keiner. Die Angaben stünden in $FORERUN_TASK, $FORERUN_CAUSE, …</translation>
    </message>
    <message>
        <source>On a violation</source>
        <translation>Bei Verletzung</translation>
    </message>
    <message>
        <source>Re-p&amp;lan</source>
        <translation>Neu p&amp;lanen</translation>
    </message>
    <message>
        <source>A&amp;void the node</source>
        <translation>Knoten &amp;meiden</translation>
    </message>
    <message>
        <source>Restart the task &amp;elsewhere</source>
        <translation>Task &amp;anderswo neu starten</translation>
    </message>
    <message>
        <source>Notify the &amp;desktop</source>
        <translation>&amp;Desktop benachrichtigen</translation>
    </message>
    <message>
        <source>Run a c&amp;ommand</source>
        <translation>&amp;Befehl ausführen</translation>
    </message>
    <message>
        <source>Moves tasks that have not started, if that gains at least 5% of the time left</source>
        <translation>Verschiebt noch nicht gestartete Tasks, wenn das mindestens 5&#xa0;% der Restzeit spart</translation>
    </message>
    <message>
        <source>Sends no more tasks to a node whose cores or memory other load holds</source>
        <translation>Schickt keine Tasks mehr an einen Knoten, dessen Kerne oder Speicher fremde Last belegt</translation>
    </message>
    <message>
        <source>Stops the task and starts it on another node, once, without using its retries</source>
        <translation>Stoppt den Task und startet ihn einmalig auf einem anderen Knoten, ohne seine Neuversuche zu verbrauchen</translation>
    </message>
    <message>
        <source>Works with this window closed, through notify-send</source>
        <translation>Funktioniert über notify-send auch bei geschlossenem Fenster</translation>
    </message>
    <message>
        <source>Runs with bash in the working folder, at most twice a minute</source>
        <translation>Läuft mit bash im Arbeitsordner, höchstens zweimal pro Minute</translation>
    </message>
</context>
<context>
    <name>forerun::RecordFitter</name>
    <message>
        <source>Fitting</source>
        <translation>Fitten</translation>
    </message>
    <message>
        <source>Exclude or include a record</source>
        <translation>Datensatz ausschließen oder einbeziehen</translation>
    </message>
    <message>
        <source>Include records</source>
        <translation>Datensätze einbeziehen</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>Datensätze zuordnen</translation>
    </message>
    <message>
        <source>Use a fit</source>
        <translation>Fit nutzen</translation>
    </message>
</context>
<context>
    <name>forerun::RecoveryNotice</name>
    <message>
        <source>Autosave</source>
        <translation>Automatisches Speichern</translation>
    </message>
    <message>
        <source>Forerun ended unexpectedly, with unsaved changes to “%1” from %2.</source>
        <translation>Forerun wurde unerwartet beendet, mit ungespeicherten Änderungen an „%1“ vom %2.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm</source>
        <translation>dd.MM.yyyy HH:mm</translation>
    </message>
    <message>
        <source>Re&amp;cover</source>
        <translation>Wiede&amp;rherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Autosave failed, so a crash would lose your changes. %1: %2</source>
        <translation>Automatisches Speichern ist fehlgeschlagen; bei einem Absturz gingen Ihre Änderungen verloren. %1: %2</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>S&amp;chließen</translation>
    </message>
</context>
<context>
    <name>forerun::ReplanDialog</name>
    <message>
        <source>Planning the rest of the run</source>
        <translation>Rest des Laufs planen</translation>
    </message>
    <message>
        <source>Re-plan %1</source>
        <translation>%1 neu planen</translation>
    </message>
    <message>
        <source>What the new plan gains</source>
        <translation>Was der neue Plan bringt</translation>
    </message>
    <message>
        <source>Re-&amp;plan</source>
        <translation>Neu &amp;planen</translation>
    </message>
    <message>
        <source>Take up this plan</source>
        <translation>Diesen Plan übernehmen</translation>
    </message>
    <message>
        <source>Only a run that is going can be re-planned.</source>
        <translation>Nur ein aktiver Lauf kann neu geplant werden.</translation>
    </message>
    <message>
        <source>Actions so far</source>
        <translation>Bisherige Aktionen</translation>
    </message>
    <message>
        <source>&amp;Avoid</source>
        <translation>&amp;Meiden</translation>
    </message>
    <message>
        <source>&amp;Restart elsewhere</source>
        <translation>&amp;Anderswo neu starten</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>Knoten %1</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, queued</source>
        <translation>%1, in der Queue</translation>
    </message>
    <message>
        <source>%1 (violated: %2)</source>
        <translation>%1 (verletzt: %2)</translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation>Nach %1: %2</translation>
    </message>
    <message>
        <source>None. Run &gt; Review and Run chooses what a run does by itself.</source>
        <translation>Keine. Unter Ausführen &gt; Prüfen und ausführen legen Sie fest, was ein Lauf von selbst tut.</translation>
    </message>
    <message>
        <source>Planning…</source>
        <translation>Planung…</translation>
    </message>
    <message>
        <source>No other plan would end sooner.</source>
        <translation>Kein anderer Plan würde früher enden.</translation>
    </message>
    <message>
        <source>The new plan %1. It %2.</source>
        <translation>Der neue Plan: %1. Wirkung: %2.</translation>
    </message>
    <message>
        <source>That leaves %1 (90%: %2, spread assumed).</source>
        <translation>Es bleiben %1 (90&#xa0;%: %2, Streuung angenommen).</translation>
    </message>
    <message>
        <source>That leaves %1 (90%: %2).</source>
        <translation>Es bleiben %1 (90&#xa0;%: %2).</translation>
    </message>
</context>
<context>
    <name>forerun::ReservationTable</name>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Name in Slurm</source>
        <translation>Name in Slurm</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Tasks that fit a slot do not wait in the queue</source>
        <translation>Tasks, die in einen Slot passen, warten nicht in der Queue</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add Reservation</source>
        <translation>Reservierung hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Reservation</source>
        <translation>Reservierung entfernen</translation>
    </message>
    <message>
        <source>to be asked for</source>
        <translation>noch anzufordern</translation>
    </message>
    <message>
        <source>%1 into the run</source>
        <translation>%1 nach Laufbeginn</translation>
    </message>
    <message>
        <source>None yet. Add a slot, and tasks that fit it do not wait in the queue</source>
        <translation>Noch keine. Aufgaben, die in ein Zeitfenster passen, warten nicht in der Warteschlange</translation>
    </message>
</context>
<context>
    <name>forerun::ReusePictures</name>
    <message>
        <source>L%1, %2</source>
        <translation>L%1, %2</translation>
    </message>
    <message>
        <source>Share of its accesses that go at least so far</source>
        <translation>Anteil der Zugriffe mit mindestens dieser Distanz</translation>
    </message>
    <message>
        <source>Reuse distance, in lines</source>
        <translation>Reuse-Distanz, in Cachezeilen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>Gesetze</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>This reference</source>
        <translation>Diese Referenz</translation>
    </message>
    <message>
        <source>The machine&apos;s caches</source>
        <translation>Die Caches der Maschine</translation>
    </message>
    <message>
        <source>Size of the cache</source>
        <translation>Cachegröße</translation>
    </message>
    <message>
        <source>Misses, of all accesses</source>
        <translation>Misses, Anteil aller Zugriffe</translation>
    </message>
</context>
<context>
    <name>forerun::ReuseViewer</name>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Misses</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Vorbehalte</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Machine to compare with</source>
        <translation>Vergleichsmaschine</translation>
    </message>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Export the plot</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Cache to rank by</source>
        <translation>Cache für die Rangfolge</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Laws</source>
        <translation>Gesetze</translation>
    </message>
    <message>
        <source>At This Size</source>
        <translation>Bei dieser Größe</translation>
    </message>
    <message>
        <source>Miss Ratio</source>
        <translation>Miss-Rate</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Time by level</source>
        <translation>Zeit nach Ebene</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>as profiled</source>
        <translation>wie profiliert</translation>
    </message>
    <message>
        <source>By misses in L%1, %2</source>
        <translation>Nach Misses im L%1, %2</translation>
    </message>
    <message>
        <source>profile it at more sizes</source>
        <translation>profilieren Sie weitere Größen</translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>Die Zeit ist unbekannt: %1.</translation>
    </message>
    <message>
        <source>%1: %2 (90%: %3)</source>
        <translation>%1: %2 (90&#xa0;%: %3)</translation>
    </message>
</context>
<context>
    <name>forerun::RuleCharts</name>
    <message>
        <source>Membership</source>
        <translation>Zugehörigkeit</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
</context>
<context>
    <name>forerun::RuleEditor</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Checking the rules</source>
        <translation>Regeln prüfen</translation>
    </message>
    <message>
        <source>Check of the rules</source>
        <translation>Prüfung der Regeln</translation>
    </message>
    <message>
        <source>Input that is drawn</source>
        <translation>Gezeichnete Eingabe</translation>
    </message>
    <message>
        <source>Sets of the input</source>
        <translation>Mengen der Eingabe</translation>
    </message>
    <message>
        <source>Sets of the output</source>
        <translation>Mengen der Ausgabe</translation>
    </message>
    <message>
        <source>Output for each input</source>
        <translation>Ausgabe je Eingabe</translation>
    </message>
    <message>
        <source>These rules can judge a run. An output below 0.5 speaks for a violation.</source>
        <translation>Diese Regeln können einen Lauf beurteilen. Eine Ausgabe unter 0.5 spricht für eine Verletzung.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>forerun::RunActions</name>
    <message>
        <source>Cancelling the run</source>
        <translation>Lauf abbrechen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Re&amp;view and Run…</source>
        <translation>&amp;Prüfen und ausführen…</translation>
    </message>
    <message>
        <source>Re&amp;hearse</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>&amp;Cancel Run</source>
        <translation>Lauf &amp;abbrechen</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Re-&amp;plan and Actions…</source>
        <translation>&amp;Neuplanung und Aktionen…</translation>
    </message>
    <message>
        <source>&amp;Learn from This Run</source>
        <translation>Aus diesem Lauf &amp;lernen</translation>
    </message>
    <message>
        <source>&amp;Open Run Folder…</source>
        <translation>Lauf&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>A&amp;ttach to Log…</source>
        <translation>Log &amp;verfolgen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Rehearse &amp;at</source>
        <translation>Simulations&amp;tempo</translation>
    </message>
    <message>
        <source>A Speed to Watch</source>
        <translation>Zum Zuschauen</translation>
    </message>
    <message>
        <source>Real Speed</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>%L1× Speed</source>
        <translation>%L1× Tempo</translation>
    </message>
    <message>
        <source>Instant Speed</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Cancel %1? Its running tasks are stopped. Finished ones are kept, and it can be resumed.</source>
        <translation>%1 abbrechen? Laufende Tasks werden gestoppt. Fertige bleiben erhalten, und der Lauf lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>&amp;Stop the Tasks</source>
        <translation>Tasks &amp;stoppen</translation>
    </message>
    <message>
        <source>&amp;Keep Running</source>
        <translation>Weiter&amp;laufen lassen</translation>
    </message>
    <message>
        <source>Open the Folder of a Run</source>
        <translation>Ordner eines Laufs öffnen</translation>
    </message>
</context>
<context>
    <name>forerun::RunBoxes</name>
    <message>
        <source>Run on show</source>
        <translation>Angezeigter Lauf</translation>
    </message>
    <message>
        <source>Compare the run with</source>
        <translation>Lauf vergleichen mit</translation>
    </message>
    <message>
        <source>Against its plan</source>
        <translation>Gegen seinen Plan</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
</context>
<context>
    <name>forerun::RunChoice</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Show the plan, a past run, or both</source>
        <translation>Den Plan, einen früheren Lauf oder beides zeigen</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Plan and run %1</source>
        <translation>Plan und Lauf %1</translation>
    </message>
</context>
<context>
    <name>forerun::RunControl</name>
    <message>
        <source>Preparing the run</source>
        <translation>Lauf vorbereiten</translation>
    </message>
    <message>
        <source>Calling the runner</source>
        <translation>Runner aufrufen</translation>
    </message>
</context>
<context>
    <name>forerun::RunFacts</name>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>zwangsbeendet</translation>
    </message>
    <message>
        <source>ran out of time</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>ran out of memory</source>
        <translation>Speicher erschöpft</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unfertig</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Gewartet</translation>
    </message>
    <message>
        <source>Ran for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>%1 on each of %2 nodes</source>
        <translation>%1 auf jedem von %2 Knoten</translation>
    </message>
    <message>
        <source>Ran on</source>
        <translation>Lief auf</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Past run</source>
        <translation>Früherer Lauf</translation>
    </message>
    <message>
        <source>Attempt %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>%L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Aus dem Cache</translation>
    </message>
    <message>
        <source>No start or time</source>
        <translation>Ohne Start oder Zeit</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Unsuccessful</source>
        <translation>Erfolglos</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neuversuche</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Nicht gezeichnet</translation>
    </message>
    <message>
        <source>Select a task to see how each of its attempts went.</source>
        <translation>Wählen Sie einen Task, um den Verlauf seiner Versuche zu sehen.</translation>
    </message>
    <message>
        <source>attempts: %L1</source>
        <translation>Versuche: %L1</translation>
    </message>
    <message>
        <source>unsuccessful: %L1</source>
        <translation>erfolglos: %L1</translation>
    </message>
    <message>
        <source>retries: %L1</source>
        <translation>Neuversuche: %L1</translation>
    </message>
    <message>
        <source>not drawn: %L1</source>
        <translation>nicht gezeichnet: %L1</translation>
    </message>
</context>
<context>
    <name>forerun::RunFollower</name>
    <message>
        <source>Reading the run</source>
        <translation>Lauf lesen</translation>
    </message>
</context>
<context>
    <name>forerun::RunHeadline</name>
    <message>
        <source>Rehearsal</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>%1 under way</source>
        <translation>%1 ist im Gang</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Rehearsal: %1</source>
        <translation>Simulation: %1</translation>
    </message>
    <message>
        <source>%1 %2 in %3</source>
        <translation>%1 %2 in %3</translation>
    </message>
    <message>
        <source>%1 %2 after %3</source>
        <translation>%1 %2 nach %3</translation>
    </message>
    <message>
        <source>%L1 of %L2 finished</source>
        <translation>%L1 von %L2 fertig</translation>
    </message>
    <message>
        <source>%L1 finished</source>
        <translation>%L1 fertig</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>a cluster is held up</source>
        <translation>ein Cluster ist blockiert</translation>
    </message>
    <message>
        <source>violated contracts: %L1</source>
        <translation>verletzte Kontrakte: %L1</translation>
    </message>
    <message>
        <source>time left unknown: %1</source>
        <translation>Restzeit unbekannt: %1</translation>
    </message>
    <message>
        <source>time left unknown: some tasks have no known time</source>
        <translation>Restzeit unbekannt: einige Tasks haben keine bekannte Zeit</translation>
    </message>
    <message>
        <source>in 90% of cases</source>
        <translation>in 90&#xa0;% der Fälle</translation>
    </message>
    <message>
        <source>%1 left once it is resumed</source>
        <translation>noch %1 nach dem Fortsetzen</translation>
    </message>
    <message>
        <source>%1 (spread assumed)</source>
        <translation>%1 (Streuung angenommen)</translation>
    </message>
    <message>
        <source>Resume tries the unfinished tasks again</source>
        <translation>„Fortsetzen“ versucht die unfertigen Tasks erneut</translation>
    </message>
    <message>
        <source>planned: %1 (spread assumed)</source>
        <translation>geplant: %1 (Streuung angenommen)</translation>
    </message>
    <message>
        <source>planned: %1</source>
        <translation>geplant: %1</translation>
    </message>
    <message>
        <source>met the deadline of %1</source>
        <translation>Frist von %1 eingehalten</translation>
    </message>
    <message>
        <source>missed the deadline of %1</source>
        <translation>Frist von %1 verfehlt</translation>
    </message>
</context>
<context>
    <name>forerun::RunList</name>
    <message>
        <source>Looking for runs</source>
        <translation>Läufe suchen</translation>
    </message>
</context>
<context>
    <name>forerun::RunViewer</name>
    <message>
        <source>Drawing the run</source>
        <translation>Lauf zeichnen</translation>
    </message>
</context>
<context>
    <name>forerun::RunWords</name>
    <message>
        <source>pending</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>in der Queue</translation>
    </message>
    <message>
        <source>running</source>
        <translation>laufend</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>d MMM HH:mm</source>
        <translation>d. MMM HH:mm</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Rehearsal %1</source>
        <translation>Simulation %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>HH:mm:ss</source>
        <translation>HH:mm:ss</translation>
    </message>
    <message>
        <source>state unknown</source>
        <translation>Zustand unbekannt</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>über 99&#xa0;%</translation>
    </message>
    <message>
        <source>under 1%</source>
        <translation>unter 1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 chance of meeting the deadline of %2</source>
        <translation>%1 Chance, die Frist von %2 einzuhalten</translation>
    </message>
    <message>
        <source>%1 times as long</source>
        <translation>%1-mal so lang</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>%1% longer</source>
        <translation>%1&#xa0;% länger</translation>
    </message>
    <message>
        <source>%1% shorter</source>
        <translation>%1&#xa0;% kürzer</translation>
    </message>
</context>
<context>
    <name>forerun::SelectPage</name>
    <message>
        <source>Selecting nodes</source>
        <translation>Knoten auswählen</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Grids</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Plan on This</source>
        <translation>Hierauf planen</translation>
    </message>
    <message>
        <source>Plan the workflow on the best grid</source>
        <translation>Den Workflow auf dem besten Grid planen</translation>
    </message>
    <message>
        <source>Derive</source>
        <translation>Ableiten</translation>
    </message>
    <message>
        <source>Write the query that asks for what the workflow can use</source>
        <translation>Die Abfrage nach dem erstellen, was der Workflow nutzen kann</translation>
    </message>
    <message>
        <source>Plan on All</source>
        <translation>Auf allen planen</translation>
    </message>
    <message>
        <source>Plan the workflow on the whole pool</source>
        <translation>Den Workflow auf dem ganzen Pool planen</translation>
    </message>
    <message>
        <source>The query has a fault</source>
        <translation>Die Abfrage ist fehlerhaft</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>The workflow is planned on it.</source>
        <translation>Der Workflow wird darauf geplant.</translation>
    </message>
    <message>
        <source>A query can use %1.</source>
        <translation>Eine Abfrage kann %1 verwenden.</translation>
    </message>
    <message>
        <source>The best grid is %1</source>
        <translation>Bestes Grid: %1</translation>
    </message>
    <message>
        <source>The search gave up, so better grids may exist.</source>
        <translation>Die Suche hat aufgegeben; es kann bessere Grids geben.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln cluster(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Cluster</numerusform>
            <numerusform>%L1 von %Ln Clustern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>forerun::SeriesPage</name>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Forecast from the values before</source>
        <translation>Prognose aus den Werten davor</translation>
    </message>
    <message>
        <source>Since the first measurement</source>
        <translation>Seit der ersten Messung</translation>
    </message>
    <message>
        <source>%1 (a second)</source>
        <translation>%1 (pro Sekunde)</translation>
    </message>
    <message>
        <source>Forecasting</source>
        <translation>Prognose erstellen</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Messreihen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>Usual error</source>
        <translation>Üblicher Fehler</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Measurements and forecasts</source>
        <translation>Messungen und Prognosen</translation>
    </message>
    <message>
        <source>Probing the pool</source>
        <translation>Pool vermessen</translation>
    </message>
    <message>
        <source>Probe Now</source>
        <translation>Jetzt messen</translation>
    </message>
    <message>
        <source>Measure the way to each host, and the load of this computer</source>
        <translation>Den Weg zu jedem Host und die Last dieses Rechners messen</translation>
    </message>
    <message>
        <source>Nothing has been measured yet</source>
        <translation>Noch nichts gemessen</translation>
    </message>
    <message>
        <source>Probe the pool, or open a table with the columns time, from, to, and bandwidth, latency or load. Runs that copy files add their own.</source>
        <translation>Vermessen Sie den Pool oder öffnen Sie eine Tabelle mit den Spalten time, from, to sowie bandwidth, latency oder load. Läufe, die Dateien kopieren, steuern eigene Werte bei.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Plans use the next value of each series</source>
        <translation>Pläne nutzen den nächsten Wert jeder Messreihe</translation>
    </message>
    <message>
        <source>Several simple predictors follow a series, and the one that has erred least answers.</source>
        <translation>Mehrere einfache Prädiktoren verfolgen eine Messreihe; es gilt der mit dem bisher kleinsten Fehler.</translation>
    </message>
</context>
<context>
    <name>forerun::SignatureChart</name>
    <message>
        <source>Computing</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>Gesendete Bytes</translation>
    </message>
    <message>
        <source>File I/O</source>
        <translation>Datei-E/A</translation>
    </message>
    <message>
        <source>CPU time outside MPI</source>
        <translation>CPU-Zeit außerhalb von MPI</translation>
    </message>
    <message>
        <source>Instructions a second</source>
        <translation>Instruktionen pro Sekunde</translation>
    </message>
    <message>
        <source>Flops a second</source>
        <translation>Flops pro Sekunde</translation>
    </message>
    <message>
        <source>Each second</source>
        <translation>Pro Sekunde</translation>
    </message>
    <message>
        <source>other ranks</source>
        <translation>andere Ränge</translation>
    </message>
    <message>
        <source>near</source>
        <translation>nah</translation>
    </message>
    <message>
        <source>far</source>
        <translation>fern</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>zuletzt</translation>
    </message>
    <message>
        <source>learning</source>
        <translation>Lernphase</translation>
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
        <translation>Größe</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
</context>
<context>
    <name>forerun::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Assertions</source>
        <translation>Assertions</translation>
    </message>
    <message>
        <source>The model does not have this block&apos;s source.</source>
        <translation>Das Modell enthält den Quelltext dieses Blocks nicht.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
</context>
<context>
    <name>forerun::StartPage</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Variant calling</source>
        <translation>Variant Calling</translation>
    </message>
    <message>
        <source>A real pipeline, timed from its runs</source>
        <translation>Echte Pipeline mit gemessenen Zeiten</translation>
    </message>
    <message>
        <source>Sky mosaic</source>
        <translation>Himmelsmosaik</translation>
    </message>
    <message>
        <source>Hundreds of tasks on three unlike clusters</source>
        <translation>Hunderte Tasks auf drei ungleichen Clustern</translation>
    </message>
    <message>
        <source>Weather forecast</source>
        <translation>Wettervorhersage</translation>
    </message>
    <message>
        <source>A deadline, and a resolution to trade</source>
        <translation>Frist und Auflösung abwägen</translation>
    </message>
    <message>
        <source>Drug screening</source>
        <translation>Wirkstoffscreening</translation>
    </message>
    <message>
        <source>Queues to get through, and prices</source>
        <translation>Wege durch Queues, und Preise</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Long jobs on nodes that fail</source>
        <translation>Lange Jobs auf ausfallenden Knoten</translation>
    </message>
    <message>
        <source>Live contracts</source>
        <translation>Live-Kontrakte</translation>
    </message>
    <message>
        <source>An MPI solver to put under load</source>
        <translation>Einen MPI-Löser unter Last setzen</translation>
    </message>
    <message>
        <source>Conjugate gradients</source>
        <translation>Konjugierte Gradienten</translation>
    </message>
    <message>
        <source>A model from assertions in the code</source>
        <translation>Ein Modell aus Assertions im Code</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Draw a Workflow</source>
        <translation>Workflow zeichnen</translation>
    </message>
    <message>
        <source>or drop a workflow, a pool, a project,
records or a folder of records on this window</source>
        <translation>oder ziehen Sie Workflow, Pool, Projekt,
Datensätze oder deren Ordner auf dieses Fenster</translation>
    </message>
    <message>
        <source>How long will your workflow take, and where should each step run?</source>
        <translation>Wie lange dauert Ihr Workflow, und wo soll jeder Schritt laufen?</translation>
    </message>
    <message>
        <source>Files that you open will be listed here.</source>
        <translation>Geöffnete Dateien werden hier aufgeführt.</translation>
    </message>
    <message>
        <source>Six kinds of model</source>
        <translation>Sechs Modellarten</translation>
    </message>
    <message>
        <source>One small workflow that uses them all</source>
        <translation>Ein kleiner Workflow, der sie alle nutzt</translation>
    </message>
    <message>
        <source>A slow sample</source>
        <translation>Eine langsame Probe</translation>
    </message>
    <message>
        <source>A violation, and a new plan around it</source>
        <translation>Eine Verletzung und ein neuer Plan</translation>
    </message>
    <message>
        <source>Self-steering sort</source>
        <translation>Selbststeuerndes Sortieren</translation>
    </message>
    <message>
        <source>A program that asks its own model</source>
        <translation>Ein Programm, das sein Modell befragt</translation>
    </message>
</context>
<context>
    <name>forerun::StateBar</name>
    <message>
        <source>Tasks by state</source>
        <translation>Tasks nach Zustand</translation>
    </message>
    <message>
        <source>Tasks finished</source>
        <translation>Fertige Tasks</translation>
    </message>
    <message>
        <source>Select the next such task</source>
        <translation>Nächsten solchen Task wählen</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 %2</translation>
    </message>
    <message>
        <source>Rehearsal at %1× speed</source>
        <translation>Simulation mit %1× Tempo</translation>
    </message>
    <message>
        <source>Rehearsal: all times are simulated</source>
        <translation>Simulation: keine echten Zeiten</translation>
    </message>
</context>
<context>
    <name>forerun::StateDiagram</name>
    <message>
        <source>State diagram</source>
        <translation>Zustandsdiagramm</translation>
    </message>
    <message>
        <source>This component is too large to draw.</source>
        <translation>Diese Komponente ist zu groß zum Zeichnen.</translation>
    </message>
</context>
<context>
    <name>forerun::StepsPage</name>
    <message>
        <source>Weighing steps</source>
        <translation>Schritte abwägen</translation>
    </message>
    <message>
        <source>Gain by kind</source>
        <translation>Gewinn nach Typ</translation>
    </message>
    <message>
        <source>%1 times as fast</source>
        <translation>%1-mal so schnell</translation>
    </message>
    <message>
        <source>If one kind of task ran</source>
        <translation>Wäre ein Task-Typ</translation>
    </message>
    <message>
        <source>Planning with each kind faster…</source>
        <translation>Planung mit jeweils einem schnelleren Typ…</translation>
    </message>
    <message>
        <source>Gain of the whole run</source>
        <translation>Gewinn für den ganzen Lauf</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1  (%2 of the work)</source>
        <translation>%1  (%2 der Arbeit)</translation>
    </message>
    <message>
        <source>%1 matters most: the run would end %2 sooner</source>
        <translation>%1 zählt am meisten: Der Lauf würde %2 früher enden</translation>
    </message>
    <message>
        <source>No one kind of task holds the run back</source>
        <translation>Kein einzelner Task-Typ bremst den Lauf</translation>
    </message>
    <message>
        <source>Each bar comes from a new plan, in which that kind alone is faster.</source>
        <translation>Jeder Balken stammt aus einem neuen Plan, in dem nur dieser Typ schneller ist.</translation>
    </message>
</context>
<context>
    <name>forerun::StreamCharts</name>
    <message>
        <source>violated</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>promised</source>
        <translation>zugesagt</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>tolerated</source>
        <translation>toleriert</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>worst clause</source>
        <translation>schlechteste Klausel</translation>
    </message>
    <message>
        <source>this clause</source>
        <translation>diese Klausel</translation>
    </message>
</context>
<context>
    <name>forerun::StreamFeed</name>
    <message>
        <source>Reading the samples</source>
        <translation>Messwerte lesen</translation>
    </message>
    <message>
        <source>the reading was cancelled</source>
        <translation>das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>come back to this page to read them again</source>
        <translation>kehren Sie zu dieser Seite zurück, um sie erneut zu lesen</translation>
    </message>
</context>
<context>
    <name>forerun::StreamPane</name>
    <message>
        <source>Clause</source>
        <translation>Klausel</translation>
    </message>
    <message>
        <source>Upright axis</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>Measured against promised</source>
        <translation>Messung und Zusage</translation>
    </message>
    <message>
        <source>Contract output</source>
        <translation>Kontraktausgabe</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Stream on show</source>
        <translation>Angezeigter Stream</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · Signature · %2</source>
        <translation>%1 · Signatur · %2</translation>
    </message>
</context>
<context>
    <name>forerun::StripPainter</name>
    <message>
        <source>was violated</source>
        <translation>war verletzt</translation>
    </message>
    <message>
        <source>Worst first, of %L1</source>
        <translation>Schlechteste zuerst, von %L1</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
</context>
<context>
    <name>forerun::SummaryChart</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>forerun::SummaryPage</name>
    <message>
        <source>There is no finish time yet</source>
        <translation>Noch keine Endzeit</translation>
    </message>
    <message>
        <source>Give every task a time or a model.</source>
        <translation>Geben Sie jedem Task eine Zeit oder ein Modell.</translation>
    </message>
</context>
<context>
    <name>forerun::SymbolicViewer</name>
    <message>
        <source>Counting ranks</source>
        <translation>Ränge zählen</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Memory of a rank</source>
        <translation>Speicher je Rang</translation>
    </message>
    <message>
        <source>Fewest ranks</source>
        <translation>Mindestzahl an Rängen</translation>
    </message>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>Fewest ranks for</source>
        <translation>Min. Ränge bei</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Asserted and Measured</source>
        <translation>Assertion und Messung</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Parameter along the axis</source>
        <translation>Parameter auf der Achse</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln assertion(s) held.</source>
        <translation>
            <numerusform>%Ln Assertion erfüllt.</numerusform>
            <numerusform>%Ln Assertions erfüllt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The time is unknown: %1.</source>
        <translation>Die Zeit ist unbekannt: %1.</translation>
    </message>
    <message>
        <source>%1 (90%: %2)</source>
        <translation>%1 (90&#xa0;%: %2)</translation>
    </message>
    <message>
        <source>%1 flops a rank</source>
        <translation>%1 Flops je Rang</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>%1 sent</source>
        <translation>%1 gesendet</translation>
    </message>
    <message>
        <source>write a size</source>
        <translation>Größe eingeben</translation>
    </message>
    <message>
        <source>each: %L1</source>
        <translation>je Rang: %L1</translation>
    </message>
    <message>
        <source>each: none will do</source>
        <translation>je Rang: keine Anzahl genügt</translation>
    </message>
</context>
<context>
    <name>forerun::TableDialog</name>
    <message>
        <source>Records: %L1</source>
        <translation>Datensätze: %L1</translation>
    </message>
    <message>
        <source>kinds: %L1</source>
        <translation>Typen: %L1</translation>
    </message>
    <message>
        <source>no run times: give a column the role Run time</source>
        <translation>keine Laufzeiten: geben Sie einer Spalte die Rolle „Run time“</translation>
    </message>
    <message>
        <source>run times: %1</source>
        <translation>Laufzeiten: %1</translation>
    </message>
    <message>
        <source>memory: up to %1</source>
        <translation>Speicher: bis zu %1</translation>
    </message>
    <message>
        <source>parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>choose above how to read it</source>
        <translation>wählen Sie oben, wie sie zu lesen ist</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Use the &amp;headings of sacct&apos;s output for Open XDMoD, which this looks like</source>
        <translation>Über&amp;schriften der sacct-Ausgabe für Open XDMoD verwenden, der diese Tabelle ähnelt</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Tabelle lesen</translation>
    </message>
    <message>
        <source>Import Table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>What would be read</source>
        <translation>Was gelesen würde</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Say what each column means. A unit applies to bare numbers.</source>
        <translation>Geben Sie an, was jede Spalte bedeutet. Die Einheit gilt für Zahlen ohne Einheit.</translation>
    </message>
    <message>
        <source>As the cells show</source>
        <translation>Aus den Zellen ableiten</translation>
    </message>
    <message>
        <source>&amp;Decimal mark</source>
        <translation>&amp;Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Date &amp;order</source>
        <translation>Datums&amp;folge</translation>
    </message>
    <message>
        <source>Day first: 31/12</source>
        <translation>Tag zuerst: 31/12</translation>
    </message>
    <message>
        <source>Month first: 12/31</source>
        <translation>Monat zuerst: 12/31</translation>
    </message>
    <message>
        <source>This holds no records. Open it with File &gt; Open.</source>
        <translation>Die Datei enthält keine Datensätze. Öffnen Sie sie mit Datei &gt; Öffnen.</translation>
    </message>
    <message>
        <source>Read as %1, whose columns have fixed meanings.
%2</source>
        <translation>Gelesen als %1, mit fester Bedeutung der Spalten.
%2</translation>
    </message>
    <message>
        <source>Not readable yet. %1</source>
        <translation>Noch nicht lesbar. %1</translation>
    </message>
</context>
<context>
    <name>forerun::TableSection</name>
    <message>
        <source>%1 tools</source>
        <translation>Werkzeuge: %1</translation>
    </message>
</context>
<context>
    <name>forerun::TargetDialog</name>
    <message>
        <source>Where %1 Runs</source>
        <translation>Wo %1 läuft</translation>
    </message>
    <message>
        <source>Nothing: it is only planned on</source>
        <translation>Nirgends: nur zur Planung</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>Läuft auf</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Slurm&apos;s default</source>
        <translation>Slurms Vorgabe</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>as ssh takes it; empty if sbatch works here</source>
        <translation>wie für ssh; leer, wenn sbatch hier funktioniert</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>on that host; empty if it shares our files</source>
        <translation>auf diesem Host; leer bei gemeinsamem Dateisystem</translation>
    </message>
    <message>
        <source>one for each line, as in --account=lab</source>
        <translation>eine pro Zeile, z.&#xa0;B. --account=lab</translation>
    </message>
    <message>
        <source>Options of sbatch</source>
        <translation>Optionen für sbatch</translation>
    </message>
    <message>
        <source>Slurm, by ssh</source>
        <translation>Slurm, per ssh</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>dieser Rechner</translation>
    </message>
    <message>
        <source>plans only</source>
        <translation>nur Planung</translation>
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
        <translation>Typ</translation>
    </message>
    <message>
        <source>the same as the id</source>
        <translation>wie die ID</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>as in 0.1</source>
        <translation>z.&#xa0;B. 0.1</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>1, or a range such as 1..8</source>
        <translation>1 oder ein Bereich wie 1..8</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>as in 2GiB</source>
        <translation>z.&#xa0;B. 2GiB</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>Zuteilung</translation>
    </message>
    <message>
        <source>planned, or dynamic</source>
        <translation>planned oder dynamic</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>shared by its kind</source>
        <translation>gilt für den ganzen Typ</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neuversuche</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>as in i: 1..10</source>
        <translation>z.&#xa0;B. i: 1..10</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>a line for each:
path | size</source>
        <translation>je eine Zeile:
Pfad | Größe</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>as in 90s or n / 1000</source>
        <translation>z.&#xa0;B. 90s oder n / 1000</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>What the model&apos;s parameters stand for</source>
        <translation>Wofür die Parameter des Modells stehen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Changes go to all instances</source>
        <translation>Änderungen gelten für alle Instanzen</translation>
    </message>
    <message>
        <source>Changes go to %L1 tasks</source>
        <translation>Änderungen gelten für %L1 Tasks</translation>
    </message>
</context>
<context>
    <name>forerun::TaskSearch</name>
    <message>
        <source>Find tasks</source>
        <translation>Tasks suchen</translation>
    </message>
    <message>
        <source>Ctrl+F. Enter selects the next match.</source>
        <translation>Strg+F. Die Eingabetaste wählt den nächsten Treffer.</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
</context>
<context>
    <name>forerun::TermsDialog</name>
    <message>
        <source>Reading the rules</source>
        <translation>Regeln lesen</translation>
    </message>
    <message>
        <source>Contract Terms and Rules</source>
        <translation>Kontraktbedingungen und Regeln</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Try on This Run</source>
        <translation>An diesem Lauf &amp;testen</translation>
    </message>
    <message>
        <source>&amp;Save Rules</source>
        <translation>Regeln &amp;speichern</translation>
    </message>
    <message>
        <source>&amp;Remove Rules</source>
        <translation>Regeln &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Origin of the rules</source>
        <translation>Herkunft der Regeln</translation>
    </message>
    <message>
        <source>Result of the trial</source>
        <translation>Ergebnis der Probe</translation>
    </message>
    <message>
        <source>It has no rules of its own; these are a start. Edits hold from the next run on.</source>
        <translation>Keine eigenen Regeln; diese sind ein Anfang. Änderungen gelten ab dem nächsten Lauf.</translation>
    </message>
    <message>
        <source>It has rules of its own. Edits hold from the next run on.</source>
        <translation>Eigene Regeln vorhanden. Änderungen gelten ab dem nächsten Lauf.</translation>
    </message>
    <message>
        <source>These rules are from %1. Saving puts them into the workflow, and leaves the file as it is.</source>
        <translation>Diese Regeln stammen aus %1. Speichern übernimmt sie in den Workflow und lässt die Datei unverändert.</translation>
    </message>
    <message>
        <source>Violations of tasks by the rules on trial: %L1. By the run&apos;s own: %L2.</source>
        <translation>Verletzungen durch Tasks nach den Proberegeln: %L1. Nach den Regeln des Laufs: %L2.</translation>
    </message>
</context>
<context>
    <name>forerun::TermsForm</name>
    <message>
        <source>Hold it to its contract</source>
        <translation>Kontrakt überwachen</translation>
    </message>
    <message>
        <source>Tune Tolerances from Past Runs</source>
        <translation>Toleranzen aus früheren Läufen</translation>
    </message>
    <message>
        <source>Tuning the tolerances</source>
        <translation>Toleranzen abstimmen</translation>
    </message>
    <message>
        <source>Whom the terms are for</source>
        <translation>Wofür die Bedingungen gelten</translation>
    </message>
    <message>
        <source>Tune tolerances</source>
        <translation>Toleranzen abstimmen</translation>
    </message>
    <message>
        <source>Result of tuning</source>
        <translation>Ergebnis der Abstimmung</translation>
    </message>
    <message>
        <source>It sets each kind&apos;s tolerance so that at most 1% of tasks like those of the finished runs exceed it.</source>
        <translation>Setzt die Toleranz jedes Typs so, dass höchstens 1&#xa0;% der Tasks sie überschreiten, die denen der fertigen Läufe gleichen.</translation>
    </message>
    <message>
        <source>Promised time</source>
        <translation>Zugesagte Zeit</translation>
    </message>
    <message>
        <source>the model&apos;s, or 10min</source>
        <translation>laut Modell, oder 10min</translation>
    </message>
    <message>
        <source>Of an iteration</source>
        <translation>Je Iteration</translation>
    </message>
    <message>
        <source>a share of that, or 20ms</source>
        <translation>ein Anteil davon, oder 20ms</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>from the spread, or 1.5</source>
        <translation>aus der Streuung, oder 1.5</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>1, or from 0.1 to 10</source>
        <translation>1, oder von 0.1 bis 10</translation>
    </message>
    <message>
        <source>Signature file</source>
        <translation>Signaturdatei</translation>
    </message>
    <message>
        <source>learned as it runs</source>
        <translation>im Lauf gelernt</translation>
    </message>
    <message>
        <source>Rules file</source>
        <translation>Regeldatei</translation>
    </message>
    <message>
        <source>none, or a path</source>
        <translation>keine, oder ein Pfad</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachen</translation>
    </message>
    <message>
        <source>Change the contract&apos;s %1</source>
        <translation>%1 des Kontrakts ändern</translation>
    </message>
    <message>
        <source>Kind %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Task %1</translation>
    </message>
    <message>
        <source>Every task</source>
        <translation>Jeder Task</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>These runs have no measured, undisturbed task with a promised time.</source>
        <translation>Diese Läufe enthalten keinen gemessenen, ungestörten Task mit zugesagter Zeit.</translation>
    </message>
    <message>
        <source>Tuned: %1.</source>
        <translation>Abgestimmt: %1.</translation>
    </message>
</context>
<context>
    <name>forerun::TextTableModel</name>
    <message>
        <source>Double-click to edit</source>
        <translation>Zum Bearbeiten doppelklicken</translation>
    </message>
</context>
<context>
    <name>forerun::ToolsDialog</name>
    <message>
        <source>Looking for tools</source>
        <translation>Werkzeuge werden gesucht</translation>
    </message>
    <message>
        <source>Optional Tools</source>
        <translation>Optionale Werkzeuge</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Enables</source>
        <translation>Ermöglicht</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
</context>
<context>
    <name>forerun::TopologyPicture</name>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>network: %1 · select a cluster for its links</source>
        <translation>Netzwerk: %1 · Cluster wählen, um seine Verbindungen zu sehen</translation>
    </message>
    <message>
        <source>network: %1</source>
        <translation>Netzwerk: %1</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 Knoten</translation>
    </message>
    <message>
        <source>%L1 nodes</source>
        <translation>%L1 Knoten</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>%1 inside</source>
        <translation>%1 intern</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>unbegrenzt</translation>
    </message>
</context>
<context>
    <name>forerun::TrialDialog</name>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Each run appears here as it finishes.
Four or more sizes make a good model.</source>
        <translation>Jeder Lauf erscheint hier, sobald er fertig ist.
Vier oder mehr Größen ergeben ein gutes Modell.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Running a trial</source>
        <translation>Testlauf ausführen</translation>
    </message>
    <message>
        <source>Trial Runs</source>
        <translation>Testläufe</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Fitting models…</source>
        <translation>Modelle werden gefittet…</translation>
    </message>
    <message>
        <source>Learn from a Trial</source>
        <translation>Aus Testläufen lernen</translation>
    </message>
    <message>
        <source>Run %L1 of %L2</source>
        <translation>Lauf %L1 von %L2</translation>
    </message>
    <message>
        <source>%1, disturbed</source>
        <translation>%1, gestört</translation>
    </message>
    <message>
        <source>Write each parameter as in n=1,2,4</source>
        <translation>Schreiben Sie jeden Parameter in der Form n=1,2,4</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 Lauf</translation>
    </message>
    <message>
        <source>%L1 runs</source>
        <translation>%L1 Läufe</translation>
    </message>
    <message>
        <source>Finished. The runs are in %1 and in the project.</source>
        <translation>Fertig. Die Läufe stehen in %1 und im Projekt.</translation>
    </message>
    <message>
        <source>Stopped after %L1 of %L2 runs. Start continues.</source>
        <translation>Nach %L1 von %L2 Läufen gestoppt. „Start“ setzt fort.</translation>
    </message>
</context>
<context>
    <name>forerun::TrialForm</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>for bash, as in ./simulate --size {n}</source>
        <translation>für bash, z.&#xa0;B. ./simulate --size {n}</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>one on each line, as in n=1,2,4</source>
        <translation>einer pro Zeile, z.&#xa0;B. n=1,2,4</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>Aufwärmläufe</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>none, or as in 10min</source>
        <translation>keines, oder z.&#xa0;B. 10min</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Ausführen in</translation>
    </message>
    <message>
        <source>the current folder</source>
        <translation>aktueller Ordner</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Eingabedatei</translation>
    </message>
    <message>
        <source>optional, as in reads{n}.fq</source>
        <translation>optional, z.&#xa0;B. reads{n}.fq</translation>
    </message>
    <message>
        <source>Output file</source>
        <translation>Ausgabedatei</translation>
    </message>
    <message>
        <source>optional, as in reads{n}.sam</source>
        <translation>optional, z.&#xa0;B. reads{n}.sam</translation>
    </message>
    <message>
        <source>Task kind</source>
        <translation>Task-Typ</translation>
    </message>
    <message>
        <source>the program&apos;s name</source>
        <translation>der Name des Programms</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>this computer&apos;s name</source>
        <translation>Name dieses Rechners</translation>
    </message>
    <message>
        <source>Seed of the order</source>
        <translation>Seed der Reihenfolge</translation>
    </message>
    <message>
        <source>Save runs in</source>
        <translation>Läufe speichern in</translation>
    </message>
    <message>
        <source>a CSV to write, or to continue</source>
        <translation>eine neue oder fortzusetzende CSV-Datei</translation>
    </message>
    <message>
        <source>The workflow&apos;s commands run on this computer, on copies in a scratch folder. Every step then gets a fitted model.</source>
        <translation>Die Befehle des Workflows laufen auf diesem Rechner, mit Kopien in einem temporären Ordner. Jeder Schritt erhält dann ein gefittetes Modell.</translation>
    </message>
    <message>
        <source>Choose Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Run In</source>
        <translation>Ausführen in</translation>
    </message>
    <message>
        <source>Choose File</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Save Runs In</source>
        <translation>Läufe speichern in</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>Einen Befehl</translation>
    </message>
    <message>
        <source>Every step of %1</source>
        <translation>Jeden Schritt von %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Write the command to measure.</source>
        <translation>Geben Sie den zu messenden Befehl an.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
</context>
<context>
    <name>forerun::TroubleList</name>
    <message>
        <source>its runner is gone</source>
        <translation>sein Runner läuft nicht mehr</translation>
    </message>
    <message>
        <source>The run was interrupted: %1.</source>
        <translation>Der Lauf wurde unterbrochen: %1.</translation>
    </message>
    <message>
        <source>The run was interrupted: %1. Resume takes it up where it stands.</source>
        <translation>Der Lauf wurde unterbrochen: %1. „Fortsetzen“ nimmt ihn an dieser Stelle wieder auf.</translation>
    </message>
    <message>
        <source>Cluster %1 is held up since %2 into the run: %3</source>
        <translation>Cluster %1 ist seit %2 nach Laufbeginn blockiert: %3</translation>
    </message>
    <message>
        <source>And %L1 more. Click the count of failed tasks to go through them.</source>
        <translation>Und %L1 weitere. Klicken Sie auf die Zahl der fehlgeschlagenen Tasks, um sie durchzugehen.</translation>
    </message>
    <message>
        <source>Nothing has failed so far.</source>
        <translation>Bisher ist nichts fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Nothing failed.</source>
        <translation>Nichts ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Double-click to see its output</source>
        <translation>Doppelklick zeigt die Ausgabe</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>%1, %2: %3. %4</source>
        <translation>%1, %2: %3. %4</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Der ganze Lauf</translation>
    </message>
    <message>
        <source>A rehearsal has no contracts.</source>
        <translation>Eine Simulation hat keine Kontrakte.</translation>
    </message>
    <message>
        <source>No violation of a contract has been seen.</source>
        <translation>Keine Kontraktverletzung festgestellt.</translation>
    </message>
    <message>
        <source>Double-click to see it in %1</source>
        <translation>Doppelklick zeigt sie %1</translation>
    </message>
    <message>
        <source>Task %1 was tried again after attempt %2: %3</source>
        <translation>Task %1 wurde nach Versuch %2 wiederholt: %3</translation>
    </message>
</context>
<context>
    <name>forerun::WhatIf</name>
    <message>
        <source>on</source>
        <translation>auf</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>the measured machine</source>
        <translation>der gemessenen Maschine</translation>
    </message>
    <message>
        <source>Write a number for %1, as in 2000, 1e6 or 2GB.</source>
        <translation>Geben Sie für %1 eine Zahl an, z.&#xa0;B. 2000, 1e6 oder 2GB.</translation>
    </message>
    <message>
        <source>This is extrapolated.</source>
        <translation>Das ist extrapoliert.</translation>
    </message>
    <message>
        <source>spread assumed</source>
        <translation>Streuung angenommen</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
</context>
<context>
    <name>forerun::WorkflowEdits</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>New workflow</source>
        <translation>Neuer Workflow</translation>
    </message>
    <message>
        <source>Rename workflow</source>
        <translation>Workflow umbenennen</translation>
    </message>
    <message>
        <source>that name is empty or taken</source>
        <translation>der Name ist leer oder vergeben</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>Change parameters</source>
        <translation>Parameter ändern</translation>
    </message>
    <message>
        <source>Change deadline</source>
        <translation>Frist ändern</translation>
    </message>
    <message>
        <source>Change planning</source>
        <translation>Planung ändern</translation>
    </message>
    <message>
        <source>Pin task</source>
        <translation>Task fixieren</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Fixierung lösen</translation>
    </message>
    <message>
        <source>Use nodes for the deadline</source>
        <translation>Knoten für die Frist nutzen</translation>
    </message>
    <message>
        <source>Add task</source>
        <translation>Task hinzufügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename task</source>
        <translation>Task umbenennen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Tidy up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Change data</source>
        <translation>Daten ändern</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>the clipboard holds no tasks</source>
        <translation>die Zwischenablage enthält keine Tasks</translation>
    </message>
    <message>
        <source>copy some first</source>
        <translation>kopieren Sie zuerst welche</translation>
    </message>
    <message>
        <source>Assign model</source>
        <translation>Modell zuweisen</translation>
    </message>
    <message>
        <source>Change model</source>
        <translation>Modell ändern</translation>
    </message>
    <message>
        <source>the workflow &apos;%1&apos; uses this model</source>
        <translation>der Workflow „%1“ verwendet dieses Modell</translation>
    </message>
    <message>
        <source>give its tasks another time first</source>
        <translation>geben Sie seinen Tasks zuerst eine andere Zeit</translation>
    </message>
    <message>
        <source>Remove model</source>
        <translation>Modell entfernen</translation>
    </message>
</context>
<context>
    <name>forerun::WorkflowForm</name>
    <message>
        <source>Workflow</source>
        <translation>Workflow</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>sein Name</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>none, or as in 2h</source>
        <translation>keine, oder z.&#xa0;B. 2h</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>n: 100
samples: [A, B]</source>
        <translation>n: 100
samples: [A, B]</translation>
    </message>
    <message>
        <source>Select tasks or an edge to edit them here. A right click on the graph lists all that you can do there.</source>
        <translation>Wählen Sie Tasks oder eine Kante, um sie hier zu bearbeiten. Ein Rechtsklick auf den Graphen zeigt alles, was dort möglich ist.</translation>
    </message>
</context>
<context>
    <name>forerun::WorkflowView</name>
    <message>
        <source>Laying out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>Workflow tools</source>
        <translation>Workflow-Werkzeuge</translation>
    </message>
    <message>
        <source>Fold by Kind</source>
        <translation>Nach Typ einklappen</translation>
    </message>
    <message>
        <source>Upstream and Downstream</source>
        <translation>Vorgänger und Nachfolger</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Colour by kind</source>
        <translation>Farbe nach Typ</translation>
    </message>
    <message>
        <source>Colour by time</source>
        <translation>Farbe nach Zeit</translation>
    </message>
    <message>
        <source>Colour by slack</source>
        <translation>Farbe nach Puffer</translation>
    </message>
    <message>
        <source>New Model…</source>
        <translation>Neues Modell…</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
</context>
</TS>
