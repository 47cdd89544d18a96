#include "app/cli/command_line.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    // Qt needs an application to find its SQLite driver, but must not take our arguments.
    int ownArguments = 1;
    const QCoreApplication application(ownArguments, argv);
    return forerun::cli::run(argc, argv);
}
