#include "hinge/prose/unmarked.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "hinge/base/threads.hpp"
#include "hinge/prose/evidence.hpp"
#include "hinge/prose/following/follower.hpp"
#include "hinge/prose/link.hpp"
#include "hinge/prose/rules/rules.hpp"
#include "hinge/text/characters.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose {
namespace {

constexpr std::size_t longest_display = 20;  // the passages that empty lines may cut one into

// A page with thousands of equalities is shared among threads, a batch of passages at a time.
constexpr std::ptrdiff_t fewest_to_share = 4000;
constexpr std::size_t batch = 512;
constexpr std::size_t longest_previewed = 4096;  // bytes

bool is_searched(const Passage& passage) {
  return passage.kind != Passage::code && passage.kind != Passage::output;
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool has_sign(std::string_view text) {
  return has(text, "=") || has(text, "≈") || has(text, "\\approx");
}

// Most passages have nothing that any rule looks for, and are passed over unread.
bool may_claim(std::string_view text) {
  if (has_sign(text)) return true;
  const auto has_digit = [](std::string_view part) {
    return std::ranges::any_of(part, text::is_digit);
  };
  if (!has_digit(text)) return false;
  for (std::size_t at = 0; (at = text.find('(', at + 1)) != std::string_view::npos;) {
    const std::string_view inside = text.substr(at, 12);
    if (text::is_space(text[at - 1]) && has_digit(inside.substr(0, inside.find(')')))) return true;
  }
  for (std::size_t at = 0; (at = text.find(" is", at + 1)) != std::string_view::npos;) {
    if (!text::is_letter(text[at - 1]) || text.substr(0, at).ends_with("which")) return true;
  }
  constexpr std::array others{"equals", "~",     "∼",       "≃",       "≅",
                              "≒",      "＝",    "\\sim",   "\\doteq", "&asymp;",
                              "&#61;",  "param", "weights", "biases"};
  return std::ranges::any_of(others, [&](std::string_view other) { return has(text, other); });
}

syntax::Macros macros_of(const Document& document) {
  syntax::Macros macros(document.books);
  for (const std::string& file : document.definitions) macros.read_file(file);
  if (document.format == Format::latex) {
    // Its book has read its preamble, in order with the files that it inputs.
    macros.read(document.visible,
                {document.books.empty() ? 0 : document.body, document.visible.size()});
    return macros;
  }
  // A fence that shows a definition does not make one.
  for (const Passage& passage : document.passages) {
    if (is_searched(passage) && passage.kind != Passage::plain_fence)
      macros.read(document.visible, passage.span);
  }
  return macros;
}

bool leaves_display_open(std::string_view text) {
  bool is_open = false;
  for (std::size_t at = 0; (at = text.find("$$", at)) != std::string_view::npos; at += 2)
    is_open = !is_open;
  return is_open;
}

// Each step of a chain may have a display, or a paragraph, to itself.
bool carries_on(const Page& page, const Passage& passage, const Passage& next) {
  if (next.kind != passage.kind || (next.kind != Passage::maths && next.kind != Passage::paragraph))
    return false;
  std::string_view between = page.text({passage.span.end, next.span.end});
  between.remove_prefix(std::min(between.size(), between.find_first_not_of(" \t\n$")));
  return (between.starts_with('=') && !between.starts_with("==") && !between.starts_with("=>")) ||
         between.starts_with("≈") || between.starts_with("\\approx");
}

// The passage at `at`, with those that belong to the same formula. Moves `at` past them.
Passage take_passage(const Page& page, std::size_t& at) {
  const std::vector<Passage>& all = page.document.passages;
  Passage passage = all[at++];
  if (passage.kind == Passage::paragraph && leaves_display_open(page.text(passage.span))) {
    for (std::size_t i = at; i < std::min(all.size(), at + longest_display) && is_searched(all[i]);
         ++i) {
      if (!has(page.text({all[i - 1].span.end, all[i].span.end}), "$$")) continue;
      passage.span.end = all[i].span.end;
      at = i + 1;
      break;
    }
  }
  while (at < all.size() && carries_on(page, passage, all[at]))
    passage.span.end = all[at++].span.end;
  return passage;
}

// An item of a list has its bullet before it on its line, or its letter at its start.
bool is_item(const Page& page, const Passage& passage) {
  if (passage.kind != Passage::paragraph) return false;
  return !text::starts_line(page.document.visible, passage.span.begin) ||
         has(page.text(passage.span).substr(0, 3), ")");
}

void apply_rules(Page& page, const Passage& passage, const Tokens& tokens) {
  const std::vector<Chain> chains = find_chains(tokens);
  auto first = chains.begin();
  auto next = first;
  std::size_t begin = 1;
  std::size_t chains_end = 0;
  for (std::size_t i = 1; i < tokens.list.size(); ++i) {
    for (; next != chains.end() && next->signs[0] == i; ++next)
      chains_end = std::max(chains_end, next->sides.back().end);
    const bool ends = tokens[i].is(Token::stop, Token::edge) ||
                      (tokens[i].is(Token::line) && passage.kind == Passage::plain_fence);
    if (!ends || i < chains_end) continue;
    const Sentence sentence{
        tokens, {begin, i + 1}, {std::to_address(first), std::to_address(next)}};
    for (const SentenceRule rule : sentence_rules) rule(sentence, page);
    begin = i + 1;
    first = next;
  }
}

// A passage, with what stands over it.
struct Stop {
  Passage passage;
  Span heading;
  Span lead_in;
  bool in_list;
};

// What has been made of a passage ahead of its turn.
struct Preview {
  std::optional<Tokens> tokens{};
  bool is_settled = false;  // whether the rest can stand
  std::vector<report::Diagnostic> diagnostics{};
  std::set<Rational> rounded{};
};

std::vector<Stop> stops_of(const Page& page) {
  std::vector<Stop> stops;
  Span heading;
  Span last;
  Span last_paragraph;  // that is no item of a list
  for (std::size_t at = 0; at < page.document.passages.size();) {
    Passage passage = take_passage(page, at);
    if (!is_searched(passage)) continue;
    if (passage.kind == Passage::heading) heading = passage.span;
    const bool in_list = is_item(page, passage);
    const Span lead_in = in_list ? last_paragraph : last;
    last = passage.span;
    if (!in_list && passage.kind != Passage::html) last_paragraph = last;
    stops.push_back({std::move(passage), heading, lead_in, in_list});
  }
  return stops;
}

void move_to(Page& page, const Stop& stop) {
  page.passage = stop.passage.span;
  page.heading = stop.heading;
  page.lead_in = stop.lead_in;
  page.in_list = stop.in_list;
}

std::optional<Tokens> tokens_if_needed(const Page& page, const Passage& passage) {
  if (!may_claim(page.text(passage.span)) && passage.further_lines.empty()) return std::nullopt;
  return page.tokens_of(passage.span, passage.kind, passage.further_lines);
}

// What holds with no note owes nothing to the passages before it, so any thread can find that.
Preview preview_of(const Page& page, const Stop& stop) {
  if (page.text(stop.passage.span).size() > longest_previewed) return {};
  Preview preview{tokens_if_needed(page, stop.passage)};
  if (!preview.tokens) return preview;
  Page alone{page.document, page.settings, page.macros};
  alone.is_preview = true;
  move_to(alone, stop);
  apply_rules(alone, stop.passage, *preview.tokens);
  const auto is_plain = [](const report::Diagnostic& found) {
    return found.verdict == Verdict::holds && found.basis < Basis::truncated;
  };
  preview.is_settled = alone.misses.empty() && std::ranges::all_of(alone.diagnostics, is_plain);
  preview.diagnostics = std::move(alone.diagnostics);
  preview.rounded = std::move(alone.rounded);
  return preview;
}

void pass_over(Page& page, Span span) {
  const std::string why =
      "this paragraph passes the limit of 2 MB, and was not searched; part it with empty lines";
  page.report(report::Code::arithmetic,
              has_sign(page.text(span))
                  ? report::Diagnostic{.span = span, .verdict = Verdict::undecided, .message = why}
                  : declined(span, why));
}

void read_passage(Page& page, const Stop& stop, Preview preview) {
  const Passage& passage = stop.passage;
  move_to(page, stop);
  if (passage.kind == Passage::heading) page.rounded.clear();
  if (page.text(passage.span).size() > max_passage_bytes) return pass_over(page, passage.span);
  if (!preview.tokens) preview.tokens = tokens_if_needed(page, passage);
  if (preview.is_settled) {
    std::ranges::move(preview.diagnostics, std::back_inserter(page.diagnostics));
    page.rounded.merge(preview.rounded);
  } else if (preview.tokens) {
    apply_rules(page, passage, *preview.tokens);
  }
  if (page.follower != nullptr)
    page.follower->read(page, passage, preview.tokens ? &*preview.tokens : nullptr);
}

void read_page(Page& page) {
  const std::vector<Stop> stops = stops_of(page);
  const auto equalities = std::ranges::count(page.document.visible, '=');
  auto table = page.document.tables.begin();
  for (std::size_t first = 0; first < stops.size(); first += batch) {
    std::vector<Preview> previews(std::min(batch, stops.size() - first));
    if (equalities >= fewest_to_share) {
      in_parallel(previews.size(), current_effort().threads,
                  [&](std::size_t i) { previews[i] = preview_of(page, stops[first + i]); });
    }
    for (std::size_t i = 0; i < previews.size(); ++i) {
      read_passage(page, stops[first + i], std::move(previews[i]));
      for (; table != page.document.tables.end() && table->span.begin <= page.passage.begin;
           ++table)
        check_table_total(*table, page);
    }
  }
}

}  // namespace

std::string_view Page::text(Span span) const { return text::slice(document.visible, span); }

Tokens Page::tokens_of(Span span, Passage::Kind kind, std::span<const Span> further_lines) const {
  using syntax::Dialect;
  const Dialect::Mode mode = kind == Passage::maths         ? Dialect::maths
                             : kind == Passage::plain_fence ? Dialect::fence
                                                            : Dialect::prose;
  return syntax::tokenise(document.visible, span, {mode, document.format == Format::latex, &macros},
                          further_lines);
}

void Page::report(report::Code code, report::Diagnostic found) {
  // A mark on any line of a tall calculation is about all of it.
  const auto is_skipped = [&](const report::Related& place) {
    return is_ignored(document, place.span);
  };
  if (is_ignored(document, found.focus.value_or(found.span)) ||
      std::ranges::any_of(found.related, is_skipped))
    return;
  if (found.verdict) found.code = code;
  diagnostics.push_back(std::move(found));
}

report::Diagnostic declined(Span span, std::string_view reason) {
  return report::remark(report::Code::declined, std::string(reason), span);
}

std::vector<report::Diagnostic> check_unmarked(const Document& document, const Settings& settings,
                                               following::Follower* follower) {
  const syntax::Macros macros = macros_of(document);
  Page page{document, settings, macros};
  page.follower = follower;
  read_page(page);
  if (follower != nullptr) follower->finish(page);
  weigh_alarms(page);
  return std::move(page.diagnostics);
}

}  // namespace hinge::prose
