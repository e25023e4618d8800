#include "hinge/proof/proof.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "hinge/base/budget.hpp"
#include "hinge/proof/abbreviations.hpp"
#include "hinge/proof/sentences.hpp"
#include "hinge/symbolic/formula_text.hpp"

namespace hinge::proof {
namespace {

constexpr std::size_t most_kept_steps = 32;

// How much of a proof is told.
struct Detail {
  std::size_t lines;   // in all, unless even the top level has more
  std::size_t bytes;   // the same
  std::size_t list;    // the steps under one step
  std::size_t length;  // of one formula, in bytes
  std::size_t names;   // for the parts of longer ones
  bool has_details;    // whether the steps that is_detail() are told
};

constexpr Detail brief{
    .lines = 10, .bytes = 1000, .list = 4, .length = 130, .names = 6, .has_details = false};
constexpr Detail full{.lines = 200,
                      .bytes = 6000,
                      .list = most_kept_steps,
                      .length = 300,
                      .names = 40,
                      .has_details = true};

// A line that has been chosen. It is not written until it is known to fit.
struct Line {
  const Proof* step;  // null for `left_out` more steps
  std::size_t depth;
  std::size_t left_out = 0;
  const Proof* label = nullptr;  // what opens the line
  bool is_counted = false;       // whether it is one of a list whose length is given
  bool is_cut = false;           // whether it has steps that there is no room for
};

std::size_t count_in(const Proof& omitted) {
  return numerator(to_fraction(std::get<Real>(omitted.terms.at(0)))).convert_to<std::size_t>();
}

void list_steps(const Proof& proof, const Detail& detail, std::vector<const Proof*>& steps) {
  for (const Proof& step : proof.steps) {
    if (step.rule == Rule::steps) {
      list_steps(step, detail, steps);
    } else if (detail.has_details || !is_detail(step.rule)) {
      steps.push_back(&step);
    }
  }
}

// What is plain is told only if a label would otherwise have nothing after it.
std::vector<const Proof*> steps_under(const Proof& proof, const Detail& detail) {
  std::vector<const Proof*> steps;
  list_steps(proof, detail, steps);
  const bool needs_one = is_label(proof.rule) || proof.rule == Rule::impossible;
  if (!needs_one || steps.size() > 1)
    std::erase_if(steps, [](const Proof* step) { return step->rule == Rule::plain; });
  return steps;
}

// The lines for the steps under `proof`, down to `deepest`. Says whether it could go deeper.
bool choose_lines(const Proof& proof, std::size_t depth, std::size_t deepest, const Detail& detail,
                  std::vector<Line>& lines) {
  std::vector<const Proof*> steps;
  if (detail.has_details || !is_folded(proof.rule)) steps = steps_under(proof, detail);
  std::size_t left_out = 0;
  std::erase_if(steps, [&](const Proof* step) {
    left_out += step->rule == Rule::omitted ? count_in(*step) : 0;
    return step->rule == Rule::omitted;
  });
  if (steps.empty() || depth > deepest) return !steps.empty();
  if (is_list(proof.rule) && steps.size() > detail.list) {
    left_out += steps.size() - (detail.list / 2);
    steps.resize(detail.list / 2);
  }
  bool goes_on = false;
  for (const Proof* step : steps) {
    std::vector<const Proof*> under;
    if (is_label(step->rule)) under = steps_under(*step, detail);
    const Proof* label = under.size() == 1 ? std::exchange(step, under[0]) : nullptr;
    lines.push_back({step, depth, 0, label, is_list(proof.rule)});
    const std::size_t below = is_heading(step->rule) && depth == 0 ? depth : depth + 1;
    const std::size_t count = lines.size();
    if (!choose_lines(*step, below, deepest, detail, lines)) continue;
    goes_on = true;
    lines[count - 1].is_cut = lines.size() == count;
  }
  if (left_out > 0) lines.push_back({nullptr, depth, left_out});
  return goes_on;
}

// `it needs x > 0` adds nothing to `x > 0, by the conditions`.
bool repeats_label(const Proof& label, const std::string& sentence, std::size_t length) {
  if (label.rule != Rule::side_condition) return false;
  const std::string needed = formula_text(std::get<Formula>(shown_terms(label).terms[0]), length);
  return sentence.starts_with(needed + ",") || sentence.ends_with("signs, " + needed);
}

// Leaves out each reason that its step has been given already, with the lines under it.
void drop_repeats(const std::vector<Line>& lines, std::vector<std::string>& text) {
  std::vector<std::set<std::string>> seen;  // by depth, under the steps that are open
  std::vector<std::string> kept;
  for (std::size_t i = 0; i < lines.size();) {
    std::string whole = text[i];
    std::size_t end = i + 1;
    while (end < lines.size() && lines[end].depth > lines[i].depth) whole += text[end++];
    seen.resize(lines[i].depth + 1);
    const bool is_new = seen.back().insert(whole).second || lines[i].is_counted;
    if (is_new) kept.push_back(text[i]);
    i = is_new ? i + 1 : end;
  }
  text = std::move(kept);
}

std::vector<std::string> written(const std::vector<Line>& lines, const Detail& detail) {
  std::vector<std::string> text;
  std::size_t depth_before = 0;
  Abbreviations names(detail.length, detail.names);
  const auto sentence = [&](const Proof& step) {
    return sentence_of(names.shortened(shown_terms(step)), detail.length);
  };
  for (const auto& [step, depth, left_out, label, is_counted, is_cut] : lines) {
    if (depth > std::exchange(depth_before, depth)) text.back() += ':';
    std::string line = label ? sentence(*label) + ": " : "";
    const std::string own = step ? sentence(*step) : fmt::format("… and {} more", left_out);
    if (label && repeats_label(*label, own, detail.length)) line.clear();
    text.push_back(
        fmt::format("{}{}{}{}", std::string(2 * depth, ' '), line, own, is_cut ? ": …" : ""));
  }
  drop_repeats(lines, text);
  std::ranges::move(names.definitions(), std::back_inserter(text));
  return text;
}

// The deepest level down to which the lines are not too many.
std::size_t levels_within(const Proof& proof, const Detail& detail) {
  for (std::size_t deepest = 0;; ++deepest) {
    std::vector<Line> lines;
    const bool goes_on = choose_lines(proof, 0, deepest, detail, lines);
    if (deepest > 0 && lines.size() > detail.lines) return deepest - 1;
    if (!goes_on) return deepest;
  }
}

// As many whole levels of the tree as there is room for. Lists are shortened before a level goes.
std::vector<std::string> told(const Proof& proof, Detail detail) {
  const Unmetered aside;
  const Proof whole{.steps = {proof}};
  for (std::size_t deepest = levels_within(whole, detail);;) {
    std::vector<Line> lines;
    choose_lines(whole, 0, deepest, detail, lines);
    std::vector<std::string> text = written(lines, detail);
    std::size_t bytes = 0;
    for (const std::string& line : text) bytes += line.size();
    if (bytes <= detail.bytes || deepest == 0) return text;
    if (detail.list > brief.list) {
      detail.list /= 2;
    } else {
      --deepest;
    }
  }
}

void find_steps(const Proof& proof, Rule wanted, std::vector<const Proof*>& found) {
  if (proof.rule == wanted) found.push_back(&proof);
  for (const Proof& step : proof.steps) find_steps(step, wanted, found);
}

bool is_from_solver(const Proof& proof) {
  return proof.uses(Rule::solver) || proof.uses(Rule::solver_with_facts);
}

}  // namespace

void Proof::add(Proof step) {
  if (step.rule == Rule::steps && step.steps.empty()) return;
  const auto tally = std::ranges::find(steps, Rule::omitted, &Proof::rule);
  if (steps.size() < most_kept_steps || is_from_solver(step)) {
    steps.insert(tally, std::move(step));
  } else if (tally == steps.end()) {
    steps.push_back({Rule::omitted, {counted(1)}});
  } else {
    tally->terms = {counted(count_in(*tally) + 1)};
  }
}

std::vector<const Proof*> Proof::all(Rule wanted) const {
  std::vector<const Proof*> found;
  find_steps(*this, wanted, found);
  return found;
}

std::vector<std::string> in_brief(const Proof& proof) { return told(proof, brief); }
std::vector<std::string> in_full(const Proof& proof) { return told(proof, full); }

}  // namespace hinge::proof
