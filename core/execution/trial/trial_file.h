// A trial's CSV, which is also its memory of what has been run. Each run is one line.
#pragma once

#include "core/execution/file_descriptor.h"
#include "core/execution/trial/trial.h"

#include <map>

namespace forerun {

struct TableRow;

std::vector<std::string> trialHeadings(const std::vector<TrialScan>& scans);

class TrialFile {
public:
    /// Holds the file against other trials, and drops a half-written last row. Throws `InputError`,
    /// and changes nothing, if it is in use or is not of this command and these parameters.
    explicit TrialFile(const Trial& trial);
    TrialFile(const TrialFile&) = delete;
    TrialFile& operator=(const TrialFile&) = delete;
    /// Leaves no empty file behind.
    ~TrialFile();

    /// The run that the file held when it was opened, for this kind and machine.
    std::optional<TrialRun> earlier(const TrialPoint& point, int repeat) const;
    /// It is on the disk when this returns.
    void append(const TrialRun& run);

private:
    void open();
    void read(std::string text);
    void readRow(const TableRow& row);
    void checkCutRow(const TableRow& row) const;
    InputError otherCommand(const TableRow& row) const;
    InputError cannotWrite() const;

    std::filesystem::path path_;
    std::vector<std::string> headings_;
    std::size_t parameters_;
    std::string kind_;
    std::string machine_;
    std::string command_;
    FileDescriptor file_;
    bool created_ = false;
    bool headed_ = false;
    std::map<std::pair<TrialPoint, int>, TrialRun> earlier_;
};

} // namespace forerun
