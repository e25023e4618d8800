#include "hinge/prose/following/outline.hpp"

#include <algorithm>

#include "hinge/prose/following/resolver.hpp"
#include "hinge/text/spans.hpp"

namespace hinge::prose::following {
namespace {

class Outliner {
 public:
  Outliner(const Assertion& assertion, Lesson& lesson)
      : assertion_(assertion),
        tokens_(*assertion.tokens),
        chain_(*assertion.chain),
        lesson_(lesson),
        workings_(lesson.workings) {}

  Outline run() && {
    for (std::size_t i = 0; i < chain_.sides.size(); ++i) {
      if (chain_.sides[i].empty() && i == 0) continue;
      if (!outline_.forms.empty() || !(take_name(i) || take_call(i) || take_entries(i)))
        add_form(i);
    }
    // `A × u = q`
    if (outline_.subjects.empty() && outline_.forms.size() == 2 &&
        is_new_name(chain_.sides.back())) {
      outline_.subjects.emplace_back(tokens_[chain_.sides.back().begin].text);
      outline_.forms.pop_back();
    }
    outline_.is_update = !outline_.subjects.empty() && uses_old_value(key_at(outline_.subjects[0]));
    outline_.is_cut = is_cut();
    return std::move(outline_);
  }

 private:
  bool is_name(Range side) const { return side.size() == 1 && tokens_[side.begin].is(Token::name); }
  bool is_new_name(Range side) const { return is_name(side) && meaning_at(side.begin) == nullptr; }
  bool is_last(std::size_t i) const { return i + 1 == chain_.sides.size(); }
  const Meaning* meaning_at(std::size_t i) const { return workings_.find(key_at(tokens_[i].text)); }

  bool is_worked_out(std::size_t i) const {
    const Meaning* meaning = meaning_at(i);
    return meaning != nullptr && meaning->fact != nullptr && meaning->fact->origin != Fact::given &&
           meaning->fact->state == Fact::current;
  }

  bool has_names(Range side) const {
    for (std::size_t i = side.begin; i < side.end; ++i) {
      const Token& token = tokens_[i];
      const bool is_raised =
          tokens_[i - 1].is(Token::caret) || (i > 1 && tokens_[i - 2].is(Token::caret));
      const bool is_constant =
          token.text == "π" ||
          (is_euler(tokens_, i) ||
           (token.text == "e" && tokens_[i + 1].is(Token::caret) && !lesson_.has_own_e())) ||
          (is_raised && token.text == "T");
      const bool may_be_name =
          token.is(Token::noun, Token::unit, Token::suffix) && token.text.size() == 1;
      if ((token.is(Token::name) && !is_constant) || (may_be_name && meaning_at(i) != nullptr))
        return true;
    }
    return false;
  }

  // `wx` is a new name only if its letters have no values, and none has come before it.
  bool is_product(Range side, bool is_named) const {
    const Token& token = tokens_[side.begin];
    const std::string key = key_at(token.text);
    const std::size_t second = text::first_character(key).bytes.size();
    const bool has_letters =
        second < key.size() && (text::is_letter(key[second]) || !text::is_ascii(key[second]));
    const Meaning* own = workings_.find(key);
    if (!has_letters || (own != nullptr && own->printed != nullptr) || key.starts_with("∂") ||
        key.starts_with("Δ"))
      return false;
    // In `Q = XW`, a matrix may have been given under another name.
    if (workings_.find(key.substr(0, second)) == nullptr)
      return is_named && key[0] >= 'A' && key[0] <= 'Z' &&
             lesson_.page->text(token.span).starts_with(key.substr(0, 2)) &&
             workings_.find(key.substr(second));
    if (!is_named && (assertion_.is_given || has_names(chain_.sides[1]))) return false;
    const std::optional<Side> product = lesson_.reader().read({.tokens = assertion_.tokens}, side);
    const auto is_list = [](const auto& use) {
      return entries_of(use.second->worth.exact).size() > 1;
    };
    // In plain text `dw` is more likely a name than a product, unless its letters are lists.
    return product && product->uses.size() > 1 &&
           (is_named || token.maths || std::ranges::all_of(product->uses, is_list));
  }

  // In `∂L/∂b = δ = 0.4` the second name is a formula, and in `A = B = 0.3` it is not.
  bool take_name(std::size_t i) {
    const Range side = chain_.sides[i];
    if (!is_name(side) || is_last(i) || tokens_[side.begin].text.empty()) return false;
    if (is_product(side, i > 0)) return false;
    const Meaning* meaning = meaning_at(side.begin);
    const bool is_slope = i > 0 && !outline_.subjects.empty() &&
                          outline_.subjects[0].starts_with("∂") && meaning != nullptr &&
                          meaning->fact != nullptr;
    const std::string key = key_at(tokens_[side.begin].text);
    const bool is_entry =
        i > 0 && meaning == nullptr && key.ends_with(']') && lesson_.reader().fact_of(key);
    if (i > 0 && (is_slope || is_entry || is_worked_out(side.begin)) &&
        !has_names(chain_.sides[i + 1]))
      return false;
    outline_.subjects.emplace_back(tokens_[side.begin].text);
    return true;
  }

  // `f(x) = x^2` defines a function. `P(A) = 0.3` names a value, if P is no function.
  bool take_call(std::size_t i) {
    const Range side = chain_.sides[i];
    const Token& open = tokens_[side.begin + 1];
    if (is_last(i) || side.size() < 4 || !tokens_[side.begin].is(Token::name) || !open.opens("(") ||
        open.partner + 1 != side.end)
      return false;
    const Range inside{side.begin + 2, side.end - 1};
    if (i == 0 && is_definition(tokens_[side.begin], inside)) {
      outline_.subjects.emplace_back(tokens_[side.begin].text);
      for (std::size_t at = inside.begin; at < inside.end; at += 2)
        outline_.parameters.push_back(key_at(tokens_[at].text));
      return true;
    }
    const std::string key = key_at(tokens_[side.begin].text);
    const Meaning* meaning = workings_.find(key);
    const Meaning* unprimed = workings_.find(std::string(without_age(key)));
    const Meaning* argument = meaning_at(inside.begin);
    const bool is_general = inside.size() == 1 && tokens_[inside.begin].is(Token::name) &&
                            (argument == nullptr || !(argument->fact || argument->formula)) &&
                            tokens_[chain_.sides[i + 1].begin].is(Token::open);
    const bool has_meaning =
        (meaning != nullptr &&
         ((meaning->function && !is_general) || (meaning->fact && inside.size() > 1))) ||
        (unprimed != nullptr && !unprimed->built_in.empty()) ||
        (function_sloped_by(key, workings_) != nullptr && !has_names(chain_.sides[i + 1])) ||
        !function_called(key).empty();
    if (has_meaning) return false;
    outline_.subjects.push_back(key_with_arguments(tokens_, side.begin + 1, {}));
    return true;
  }

  bool is_definition(const Token& name, Range parameters) const {
    for (std::size_t at = parameters.begin; at < parameters.end; ++at) {
      const bool is_parameter = (at - parameters.begin) % 2 == 0;
      if (is_parameter ? !tokens_[at].is(Token::name) : !tokens_[at].is(Token::comma, Token::row))
        return false;
    }
    const Range body = chain_.sides[1];
    return has_names(body) && has_names(chain_.sides.back()) &&
           tokens_.count(body, [&](const Token& token) { return token.text == name.text; }) == 0;
  }

  // `(u, v) = (4, 9)`
  bool take_entries(std::size_t i) {
    const Range side = chain_.sides[i];
    if (is_last(i) || !tokens_[side.begin].is(Token::open) || has_names(chain_.sides[i + 1]))
      return false;
    std::vector<std::string> names;
    for (std::size_t at = side.begin; at < side.end; ++at) {
      const Token& token = tokens_[at];
      if (token.is(Token::name) && !tokens_[at - 1].is(Token::name) && !is_worked_out(at)) {
        names.emplace_back(token.text);
      } else if (!token.is(Token::open, Token::close, Token::comma, Token::cell, Token::row)) {
        return false;
      }
    }
    if (names.size() > 1) outline_.entries = std::move(names);
    return !outline_.entries.empty();
  }

  void add_form(std::size_t i) {
    const Range side = chain_.sides[i];
    const Token& sign = tokens_[i == 0 ? 0 : chain_.signs[i - 1]];
    // In `z = 1 − 3 = −2 → −1` the arrow leads to something else.
    if (sign.text == loose_sign && !outline_.subjects.empty() && !outline_.forms.empty() &&
        !outline_.forms.back().has_names)
      return;
    // After a tilde stands a distribution, or an order of magnitude.
    outline_.forms.push_back({sign.text == "~" ? Range{} : side, has_names(side),
                              sign.is(Token::approx) || tokens_[side.begin].is(Token::hedge),
                              sign.text == loose_sign});
  }

  bool uses_old_value(const std::string& key) const {
    const std::string_view name = without_age(key);
    const auto is_it = [&](const Token& token) {
      if (!token.is(Token::name, Token::noun)) return false;
      const std::string used = key_at(token.text);
      const text::Character factor = text::first_character(used);  // the β of `βv`
      const bool is_scaled = factor.code >= U'α' && factor.code <= U'ω' && factor.code != U'δ' &&
                             used.substr(factor.bytes.size()) == name;
      return used == name || is_scaled || (used.ends_with(":old") && without_age(used) == name);
    };
    return std::ranges::any_of(
        outline_.forms, [&](const Form& form) { return tokens_.count(form.range, is_it) > 0; });
  }

  bool is_cut() const {
    const std::size_t end = chain_.sides.back().end;
    const Token& next = tokens_[end];
    // In `d = 3 → 6` the value changes.
    if (chain_.sides.size() == 3 && outline_.forms.size() == 1 &&
        outline_.forms[0].range.size() == 1 && tokens_[chain_.signs[1]].text == loose_sign)
      return true;
    if (next.is(Token::order))
      return next.maths == tokens_[end - 1].maths && !tokens_[end + 1].is(Token::number);
    if (!next.is(Token::comma) && !text::is_one_of(next.text, {"or", "to", "and"})) return false;
    const Range more = side_from(tokens_, end + 1);
    const Token& first =
        tokens_[tokens_[more.begin].is(Token::minus) ? more.begin + 1 : more.begin];
    return !more.empty() && first.is(Token::number, Token::ellipsis) &&
           !tokens_[more.end].is_sign();
  }

  const Assertion& assertion_;
  const Tokens& tokens_;
  const Chain& chain_;
  Lesson& lesson_;
  const Workings& workings_;
  Outline outline_;
};

}  // namespace

Outline outline_of(const Assertion& assertion, Lesson& lesson) {
  return Outliner(assertion, lesson).run();
}

}  // namespace hinge::prose::following
