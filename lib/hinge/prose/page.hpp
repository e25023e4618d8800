/// @file
/// What a rule is given: a sentence, and what the page has said before it.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hinge/claims/session.hpp"
#include "hinge/document/document.hpp"
#include "hinge/prose/chains.hpp"
#include "hinge/syntax/notation/macros.hpp"

namespace hinge::prose {

namespace following {
class Follower;
}  // namespace following

/// A link that is further off than any rounding. See evidence.hpp.
struct Miss {
  std::size_t end = 0;        ///< Where it ends.
  bool is_explained = false;  ///< Whether its result is the true value but for a slip.
  bool is_outright = false;   ///< Whether running English asserts its result.
};

/// A document as it is being read. Whatever a rule must remember from passage to passage goes here.
struct Page {
  const Document& document;      ///< What is read.
  const Settings& settings;      ///< How it is checked.
  const syntax::Macros& macros;  ///< The document's own.
  Span heading{};                ///< Of the section that is being read.
  Span lead_in{};        ///< The passage before this one; for an item, that before its list.
  Span passage{};        ///< The one that is being read.
  bool in_list = false;  ///< Whether that is an item of a list.
  std::set<Rational> rounded{};                   ///< Sizes that this section has shown rounded.
  std::vector<report::Diagnostic> diagnostics{};  ///< What the rules have found.
  following::Follower* follower = nullptr;        ///< Who is shown each passage, if anyone.
  std::map<std::size_t, Miss> misses{};           ///< By where they start.
  bool is_preview = false;  ///< Whether a link that fails will be judged again, so need not be now.

  /// The visible text of `span`.
  std::string_view text(Span span) const;

  /// The tokens of a passage.
  Tokens tokens_of(Span span, Passage::Kind kind, std::span<const Span> further_lines = {}) const;

  /// Keeps what the rule `code` found, unless the author asked to ignore the place.
  void report(report::Code code, report::Diagnostic found);
};

/// A sentence of prose, or a line of a fence.
struct Sentence {
  const Tokens& tokens;           ///< Of its whole passage.
  Range range;                    ///< Its own, with its full stop.
  std::span<const Chain> chains;  ///< The equalities that it has.
};

/// Text that looks like a claim but is not judged, and why in a few words: `it is a question`.
report::Diagnostic declined(Span span, std::string_view reason);

}  // namespace hinge::prose
