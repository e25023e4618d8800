// TeX's commands, groups and environments, and the document's own macros.

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "hinge/syntax/notation/lexer.hpp"
#include "hinge/syntax/notation/macros.hpp"
#include "hinge/syntax/notation/vocabulary.hpp"
#include "hinge/text/characters.hpp"
#include "hinge/text/tex.hpp"

namespace hinge::syntax {
namespace {

enum class Action {
  nothing,  // it changes only the look
  space,
  wide_space,
  drop_one,  // its argument is not seen, or is no part of the formula
  drop_two,
  annotated,  // its argument is seen, and the note above or below that is not
  first_of_four,
  as_text,
  accent,  // it makes a name of its argument
  fraction,
  binomial,
  root,
  over,
  choose,
  left,
  right,
  begin,
  end,
  row,
  stacked,  // its second argument is seen
};

constexpr auto actions = std::to_array<std::pair<Action, std::string_view>>({
    {Action::nothing,
     "! / displaystyle textstyle scriptstyle limits nolimits nonumber notag relax protect big Big "
     "bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr bf it rm sf tt em small large Large "
     "footnotesize scriptsize tiny normalsize boxed fbox mathbf boldsymbol bm pmb mathit mathtt "
     "underline emph textbf textit texttt alert ensuremath mathbin mathrel mathop smash num hline "
     "strut mathstrut xspace allowbreak noindent centering qedhere"},
    {Action::space, ", ; : > thinspace enspace space"},
    {Action::wide_space, "quad qquad hfill"},
    {Action::drop_one,
     "label tag color textcolor colorbox phantom hphantom vphantom hspace vspace index"},
    {Action::drop_two, "setlength rule"},
    {Action::annotated, "underbrace overbrace"},
    {Action::first_of_four, "mathchoice"},
    {Action::as_text,
     "text textrm textnormal textsf mbox hbox mathrm mathsf operatorname intertext"},
    {Action::accent,
     "hat bar vec tilde dot ddot overline widehat widetilde mathbb mathcal mathfrak"},
    {Action::fraction, "frac dfrac tfrac cfrac nicefrac sfrac"},
    {Action::binomial, "binom dbinom tbinom"},
    {Action::root, "sqrt"},
    {Action::over, "over"},
    {Action::choose, "choose"},
    {Action::left, "left"},
    {Action::right, "right"},
    {Action::begin, "begin"},
    {Action::end, "end"},
    {Action::row, "\\ cr newline"},
    {Action::stacked, "overset underset stackrel"},
});

const Action* action_of(std::string_view command) {
  static const auto glossary = [] {
    std::unordered_map<std::string_view, Action> all{{" ", Action::space}, {"\n", Action::space}};
    for (const auto& [action, commands] : actions) {
      for (const std::string_view name : text::split(commands)) all.emplace(name, action);
    }
    return all;
  }();
  const auto found = glossary.find(command);
  return found == glossary.end() ? nullptr : &found->second;
}

// The brackets that an environment stands for, outermost first. One that is not known is opaque.
std::vector<std::string_view> brackets_of(std::string_view name, std::string_view inside) {
  static const WordSet aligned("aligned alignedat gathered split multlined math subequations");
  if (name.ends_with('*')) name.remove_suffix(1);
  if (text::is_display_environment(name) || aligned.has(name)) return {};
  if (name == "array" && inside.substr(0, inside.find("\\end")).find('=') != std::string::npos)
    return {};
  if (name == "vmatrix") return {"|", "matrix"};
  if (name == "Vmatrix") return {"‖", "matrix"};
  return {name == "array" || name.ends_with("matrix") ? "matrix" : "unknown"};
}

}  // namespace

void Lexer::read_command() {
  if (read_escape()) return;
  const std::string_view command = text::command_at(source_.text, source_.at);
  const std::size_t length = 1 + command.size();
  if (const Sign* sign = sign_spelt(rest().substr(0, length)))
    return emit(sign->kind, length, sign->text);
  // An underlined exponent makes a falling factorial.
  if (command == "underline" && tokens_[tokens_.list.size() - 2].is(Token::caret))
    return emit(Token::unknown, length);
  if (read_known(command) || read_macro(command, length)) return;
  if (!greek_letter(command).empty() || function_named(command)) {
    emit(Token::name, length + subscript_length(length));
    // Whoever writes `\abs{1 - 3}` or `\exp{1 + 2}` means all that is in the braces.
    if (greek_letter(command).empty() && peek() == '{' && peek(1) != '}' && peek(1) != '(' &&
        !rest().starts_with("{\\left"))
      read_argument();
    return;
  }
  if (const std::size_t end = Macros::definition_end(source_.text, source_.at); end > source_.at)
    return skip(end - source_.at, Token::space);
  // The star or the size of `\Pr*{…}` and `\Pr[\big]{…}` is part of the command.
  const std::size_t option = peek(length) == '*' ? length + 1
                             : rest().substr(length).starts_with("[\\")
                                 ? text::group_end(rest().substr(0, length + 8), length)
                                 : 0;
  emit(Token::macro, option > length && peek(option) == '{'
                         ? option
                         : text::verbatim_argument_end(rest(), command, length));
}

bool Lexer::read_known(std::string_view command) {
  const Action* action = action_of(command);
  if (action == nullptr) return false;
  const std::size_t length = 1 + command.size();
  const auto drop_argument = [this] { return text::take_argument(source_.text, source_.at); };
  switch (*action) {
    case Action::fraction:
    case Action::binomial:
      emit(*action == Action::fraction ? Token::fraction : Token::binomial, length);
      read_argument();
      read_argument();
      return true;
    case Action::root:
      emit(Token::root, length);
      if (const auto degree = text::take_option(source_.text, source_.at)) {
        emit(Token::subscript, 0, "_");
        read_inner(*degree, false);
      }
      read_argument();
      return true;
    case Action::accent: {
      std::size_t end = length;
      text::take_argument(rest(), end);
      emit(Token::name, end + subscript_length(end));
      return true;
    }
    case Action::begin:
    case Action::end: read_environment(*action == Action::begin); return true;
    case Action::row:
      // Markdown's authors double it, and others leave an empty row.
      last().is(Token::line) && maths_ ? skip(length) : emit(Token::line, length, "\\\\");
      // `\\[2ex]`
      if (const std::size_t end = text::group_end(rest().substr(0, 12), 0);
          peek() == '[' && end > 3 && text::is_letter(peek(end - 2)))
        skip(end);
      return true;
    default: skip(length);
  }

  if (peek() == '*' && text::is_letter(command[0]) && *action != Action::nothing) skip(1);
  switch (*action) {
    case Action::space: skip(0, Token::space); break;
    case Action::wide_space: skip(0, Token::wide); break;
    case Action::drop_two: drop_argument(); [[fallthrough]];
    case Action::drop_one: drop_argument(); break;
    case Action::annotated:
      read_argument();
      if (peek() == '_' || peek() == '^') {
        skip(1);
        drop_argument();
      }
      break;
    case Action::first_of_four:
      read_argument(false);
      for (int i = 0; i < 3; ++i) drop_argument();
      break;
    case Action::stacked:
      if (drop_argument().find_first_of("?!") != std::string_view::npos) emit(Token::unknown, 0);
      read_argument(false);
      break;
    case Action::as_text: read_text_argument(); break;
    case Action::over: read_infix(Token::fraction); break;
    case Action::choose: read_infix(Token::binomial); break;
    case Action::left:
    case Action::right: read_delimiter(*action == Action::left); break;
    default: break;
  }
  return true;
}

bool Lexer::read_macro(std::string_view name, std::size_t length) {
  const std::size_t begin = source_.expanded ? call_.begin : source_.at;
  const Macro* macro = dialect_.macros == nullptr ? nullptr : dialect_.macros->find(name, begin);
  if (macro == nullptr || depth_ >= max_macro_depth || expansion_left_ == 0) return false;
  skip(length);
  const std::string_view body = keep(macro->expand(source_.text, source_.at));
  if (!source_.expanded) call_ = {begin, source_.at};
  expansion_left_ -= std::min(expansion_left_, body.size() + 1);
  expansion_left_ == 0 ? emit(Token::unknown, 0) : read_inner(body, true);
  return true;
}

// Braces group only as an argument. Elsewhere they are not seen, so `{1 + 2}^2` is 1 + 2².
void Lexer::read_argument(bool visible) {
  std::size_t end = source_.at;
  std::string_view argument = text::take_argument(source_.text, end);
  if (argument.starts_with('\\') && source_.text[end - 1] != '}' &&
      source_.text.substr(end).starts_with('{')) {
    // `x^\mathsf{T}`
    const std::size_t whole = text::group_end(source_.text, end);
    if (action_of(argument.substr(1)) != nullptr)
      argument = source_.text.substr(end - argument.size(), argument.size() + whole - end),
      end = whole;
  }
  const bool was_maths = std::exchange(maths_, true);
  if (visible) emit(Token::open, 0, "{");
  if (!argument.empty()) read_inner(argument, false);
  source_.at = end;
  next_.gap = Token::none;
  if (visible) emit(Token::close, 0, "}");
  maths_ = was_maths;
}

void Lexer::read_text_argument() {
  const std::string_view argument = text::take_argument(source_.text, source_.at);
  const std::size_t first = tokens_.list.size();
  const bool was_maths = std::exchange(maths_, false);
  if (!argument.empty()) read_inner(argument, false);
  maths_ = was_maths;
  // `\text{net}_1`
  const std::size_t length = subscript_length(0);
  if (length == 0 || tokens_.list.size() != first + 1) return;
  Token& name = tokens_.list.back();
  name.kind = Token::name;
  name.text = keep(std::string(name.text).append(rest().substr(0, length)));
  skip(length);
}

void Lexer::read_delimiter(bool opens) {
  while (peek() == ' ') skip(1);
  const std::size_t length = peek() == '\\' ? 1 + text::command_at(rest(), 0).size() : 1;
  const Sign* sign = sign_spelt(rest().substr(0, length));
  if (peek() == '.') return emit(opens ? Token::open : Token::close, 1, "unknown");
  if (sign != nullptr && sign->kind == Token::bar)
    emit(opens ? Token::open : Token::close, length, sign->text);
}

void Lexer::read_environment(bool begins) {
  const std::size_t command = begins ? 6 : 4;
  const std::string_view name = text::environment_at(rest(), command);
  if (name.empty()) return emit(Token::macro, command);
  const std::size_t length = command + name.size() + 2;
  const auto brackets = brackets_of(name, rest().substr(0, 1000));
  const bool is_opaque = !brackets.empty() && brackets[0] == "unknown";
  if ((is_opaque || name.ends_with("matrix")) && read_macro(rest().substr(1, length - 1), length))
    return;
  if (is_opaque && !maths_) return emit(Token::pause, length);

  if (!begins) {
    if (environments_.empty()) return emit(Token::unknown, length);
    const Environment ended = environments_.back();
    environments_.pop_back();
    for (std::size_t i = 1; i < ended.brackets; ++i) emit(Token::close, 0, "}");
    ended.brackets > 0 ? emit(Token::close, length, "}") : skip(length);
    maths_ = ended.was_maths;
    return;
  }
  environments_.push_back({brackets.size(), std::exchange(maths_, true)});
  for (const std::string_view bracket : brackets) emit(Token::open, 0, bracket);
  skip(length);
  if (peek() == '[' && peek(2) == ']') skip(3);
  if (name == "array" || name.starts_with("alignat") || name == "alignedat")
    text::take_argument(source_.text, source_.at);
}

// `{a \over b}` becomes `\frac{a}{b}`.
void Lexer::read_infix(Token::Kind kind) {
  if (braces_.empty() || braces_.back().visible) return emit(Token::unknown, 0);
  const auto first = static_cast<std::ptrdiff_t>(braces_.back().first);
  emit(Token::close, 0, "}");
  emit(Token::open, 0, "{");
  Token head = tokens_.list[braces_.back().first];
  head.span.end = head.span.begin;
  head.text = "{";
  head.kind = Token::open;
  tokens_.list.insert(tokens_.list.begin() + first, 2, head);
  tokens_.list[braces_.back().first].kind = kind;
  braces_.back().visible = true;
}

void Lexer::read_brace() {
  if (read_role()) return;
  // Pandoc's attributes: `{.class}`, `{#name}`.
  if (const std::size_t end = has_markup() ? text::group_end(rest().substr(0, 200), 0) : 0;
      end > 0 && (peek(1) == '.' || peek(1) == '#') && text::is_letter(peek(2)))
    return skip(end, Token::space);
  if (peek() == '}') {
    const bool visible = !braces_.empty() && braces_.back().visible;
    if (!braces_.empty()) braces_.pop_back();
    return visible ? emit(Token::close, 1) : skip(1);
  }
  // Outside LaTeX, braces are seen unless a command that changes only the look is before them.
  const bool follows_command = text::is_letter(behind()) && last().span.end < source_.at;
  const bool is_tex = maths_ || (dialect_.latex && !code_) || follows_command;
  const bool is_argument =
      last().is(Token::macro) || (last().is(Token::close) && behind() == '}' &&
                                  last().span.begin < last().span.end && !maths_);
  braces_.push_back({tokens_.list.size(), !is_tex || is_argument});
  braces_.back().visible ? emit(Token::open, 1, "\\{") : skip(1);
}

}  // namespace hinge::syntax
