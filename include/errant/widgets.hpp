#pragma once

// All the widgets. `errant.hpp` has only labels, buttons, bars and layouts.

#include <errant/widgets/button.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/menu.hpp>
#include <errant/widgets/panel.hpp>
#include <errant/widgets/progress_bar.hpp>
#include <errant/widgets/slider.hpp>
#include <errant/widgets/text_field.hpp>
#include <errant/widgets/theme.hpp>
#include <errant/widgets/tree_view.hpp>
