#include "core/execution/keeper/keeper.h"

int main(int argc, char** argv) {
    return forerun::runKeeper({argv, argv + argc});
}
