#pragma once

// The live tools, for a program that opens or drives them itself. `Game` needs none of this.

#include <errant/persistence/history.hpp>
#include <errant/tools/editor.hpp>
#include <errant/tools/map_files.hpp>
#include <errant/tools/tools.hpp>
