#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

// Finding where the table is by the shapes of the lines, before any of their words are looked at.
namespace sumsq {

/// The part of a text that holds its data, with any names above them.
struct TableBlock {
  std::size_t start;
  std::size_t end;
  std::vector<std::string_view> above;  // The other lines, without the blank ones.
  std::vector<std::string_view> below;
};

/// The block is the stretch of lines, unbroken by a sentence, that holds the most numbers. Other
/// stretches join it if their lines line up with its rows, as after a page break. The lines that
/// start at the `taken` positions belong to it whatever their shape.
///
/// Only the lines near either end are looked at, so a long file costs no more than a short one.
TableBlock find_block(std::string_view text, std::size_t start, std::span<const std::size_t> taken);

}  // namespace sumsq
