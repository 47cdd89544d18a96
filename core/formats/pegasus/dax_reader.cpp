// DAX 2 names a file with `file`, and DAX 3 with `name`. The attributes `runtime`, `cores` and
// `size` are in neither schema: they come from the Pegasus workflow generator and its users.
#include "core/base/text.h"
#include "core/formats/imported/text_scan.h"
#include "core/formats/pegasus/job.h"
#include "core/formats/pegasus/pegasus.h"
#include "core/formats/text/xml.h"

namespace forerun {
namespace {

std::vector<pugi::xml_node> elementsNamed(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> elements;
    for (const pugi::xml_node child : parent.children()) {
        if (localName(child) == name) {
            elements.push_back(child);
        }
    }
    return elements;
}

const char* fileAttribute(pugi::xml_node element) {
    return element.attribute("file").empty() ? "name" : "file";
}

std::string daxSize(pugi::xml_node element) {
    for (const pugi::xml_node entry : elementsNamed(element, "metadata")) {
        if (std::string_view(entry.attribute("key").value()) == "size") {
            return entry.child_value();
        }
    }
    return element.attribute("size").value();
}

std::string daxCommand(pugi::xml_node job) {
    std::string command = job.attribute("name").value();
    for (const pugi::xml_node argument : elementsNamed(job, "argument")) {
        command += ' ';
        // The parser drops the blank between two files.
        bool afterFile = false;
        for (const pugi::xml_node part : argument.children()) {
            const bool isFile = part.type() == pugi::node_element;
            command += isFile && afterFile ? " " : "";
            command += isFile ? part.attribute(fileAttribute(part)).value() : part.value();
            afterFile = isFile;
        }
    }
    return join(blankSeparated(command), " ");
}

class DaxReader {
public:
    DaxReader(const Source& source, Warnings& warnings) : xml_(source), builder_(source, warnings) {
        for (const pugi::xml_node program : elementsNamed(xml_.root(), "executable")) {
            programs_.emplace(program.attribute("name").value(), program);
        }
        for (const pugi::xml_node file : elementsNamed(xml_.root(), "file")) {
            sizes_.emplace(file.attribute("name").value(), daxSize(file));
        }
    }

    Contents read() {
        for (const pugi::xml_node element : xml_.root().children()) {
            const std::string_view name = localName(element);
            if (name == "job") {
                describe(addJob(element), element);
            } else if (name == "dax" || name == "dag") {
                describe(
                    pegasus::addSubWorkflow(builder_, xml_.require(element, "id"), lineOf(element)),
                    element);
            }
        }
        for (const pugi::xml_node child : elementsNamed(xml_.root(), "child")) {
            const StepId step = referenced(child);
            for (const pugi::xml_node parent : elementsNamed(child, "parent")) {
                builder_.link(referenced(parent), step, lineOf(parent));
            }
        }
        builder_.linkByFiles();
        // The generator calls every workflow "test".
        const std::string name = xml_.root().attribute("name").value();
        return builder_.finish("dax", name == "test" ? "" : name);
    }

private:
    int lineOf(pugi::xml_node element) const { return xml_.locationOf(element).line; }

    StepId referenced(pugi::xml_node element) const {
        return builder_.require(xml_.require(element, "ref"), lineOf(element));
    }

    StepId addJob(pugi::xml_node job) {
        const std::string program = job.attribute("name").value();
        const StepId step = builder_.add(xml_.require(job, "id"), program, lineOf(job));
        builder_[step].command = daxCommand(job);
        if (const auto found = programs_.find(program); found != programs_.end()) {
            applyProfiles(step, found->second);
        }
        return step;
    }

    void applyProfiles(StepId step, pugi::xml_node holder) {
        for (const pugi::xml_node profile : elementsNamed(holder, "profile")) {
            pegasus::applyProfile(builder_, step,
                                  {profile.attribute("namespace").value(),
                                   profile.attribute("key").value(), profile.child_value(),
                                   lineOf(profile)});
        }
    }

    void describe(StepId step, pugi::xml_node job) {
        applyProfiles(step, job);
        for (const char* key : {"runtime", "cores"}) {
            pegasus::applyProfile(builder_, step,
                                  {"pegasus", key, job.attribute(key).value(), lineOf(job)});
        }
        for (const pugi::xml_node use : elementsNamed(job, "uses")) {
            const std::string file = xml_.require(use, fileAttribute(use));
            const std::string size = daxSize(use);
            pegasus::addUse(
                builder_, step, use.attribute("link").value(), file,
                builder_.amount(size.empty() ? sizes_[file] : size, "size", xml_.locationOf(use)));
        }
    }

    XmlDocument xml_;
    WorkflowBuilder builder_;
    std::unordered_map<std::string, pugi::xml_node> programs_;
    std::unordered_map<std::string, std::string> sizes_;
};

} // namespace

bool isDax(const Source& source) {
    return xmlRootName(source.text()) == "adag" && !hasNativeKey(source.text());
}

Contents readDax(const Source& source, Warnings& warnings) {
    return DaxReader(source, warnings).read();
}

} // namespace forerun
