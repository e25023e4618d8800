/// @file
/// From a formula as it is written to tokens that the notation can parse: each name becomes the key
/// of a value, `wx` two names, a call of the page's own function its body, and a sum its terms.
#pragma once

#include <forward_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hinge/prose/following/reader.hpp"

namespace hinge::prose::following {

/// Writes out one form of a formula, with the values that its names have for a reader.
class Resolver {
 public:
  /// Both must outlive it.
  Resolver(const Definition& formula, Reader& reader) : formula_(formula), reader_(reader) {}

  /// The side that `form` makes, not yet parsed; nothing if a name in it has no value.
  std::optional<Side> run(Range form) &&;

 private:
  using Written = std::vector<Token>;

  // What the letters of a formula stand for, besides the lesson's names.
  struct Frame {
    const Tokens& tokens;
    Indices indices{};
    std::map<std::string, Written> arguments{};
    std::size_t depth = 0;
  };

  // An `add_` that returns a place gives the token after what it has read, or 0 if that has no
  // value.

  // resolver.cpp
  bool add(const Frame& frame, Range range);
  void add_implied(Token::Kind kind, std::string text, const Token& place);
  std::size_t add_other(const Frame& frame, std::size_t at);
  std::string key_of(const Frame& frame, const Token& name) const;
  std::size_t add_name(const Frame& frame, Range range);
  bool is_transposition(const Frame& frame, std::size_t at);
  bool add_key(const Frame& frame, const std::string& key, const Token& place);
  std::size_t size_needed(const Frame& frame, const Token& place);
  void add_fact(Fact* fact, const std::string& key, const Token& place);
  bool add_unindexed(const Frame& frame, const Token& name, const std::string& indexed);
  bool has_value(const Frame& frame, const std::string& key);
  bool add_product(const Frame& frame, const std::string& key, const Token& place);

  // calls.cpp
  std::size_t add_function(const Frame& frame, std::size_t at);
  bool add_built_in(const std::string& name, const Token& place, bool has_prime);
  void add_own_function(std::string_view name, const Token& place);
  std::optional<std::size_t> add_call(const Frame& frame, std::size_t at, const std::string& key);
  bool add_body(const Frame& frame, const Definition& function, Range inside);
  bool add_slope(const Frame& frame, std::size_t at, const Definition& function);

  // sums.cpp
  std::optional<long> whole_in(const Frame& frame, Range range);
  std::size_t add_sum(const Frame& frame, Range range);
  bool add_terms(Frame frame, Range term, char index, long from, std::optional<long> to);
  void trust_entries(std::size_t count);
  bool add_count(const Frame& frame, const std::string& key, const Token& place);

  const Definition& formula_;
  Reader& reader_;
  Side side_;
  Written out_;
  std::size_t latest_width_ = 0;  // of a list that it has added
  std::forward_list<std::string> spelt_;
  std::vector<SharedTokens> viewed_;
};

/// Whether token `at` is an e that is raised as no error would be: to anything but 2.
bool is_euler(const Tokens& tokens, std::size_t at);

/// The key of `P(A|B)` or `f(3)`, taken as one name, where the bracket opens at `open`.
std::string key_with_arguments(const Tokens& tokens, std::size_t open, const Indices& indices);

/// The page's own function that `f'` or `∇f` is the slope of; null for any other key.
const Definition* function_sloped_by(const std::string& key, const Workings& workings);

}  // namespace hinge::prose::following
