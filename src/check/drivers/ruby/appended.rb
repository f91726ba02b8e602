# Follows calls.rb, at the end of the program. Open what it prints in the Test tab.
module KnightsTravailsDriver
  FIRST = nil # 0 or 1, if it mistakes what your squares count from
  CALL = ''.freeze # such as 'solve([x1, y1], [x2, y2])', if it is not found

  class << self
    def attempt_call(call, pair)
      @pair = pair
      attempt { keep(TOPLEVEL_BINDING.eval("->(x1, y1, x2, y2) { #{call} }", '(call)').call(*pair)) }
    end

    def gives?(call, pair, digits) = attempt_call(call, pair).join.gsub(/#<.*?>|\D/, '').match?(digits)

    def find_call
      ways = ways_to_call(TOPLEVEL_BINDING).reject { |_, way| way.empty? }.partition { |name, _| name.match?(/knight/i) }
      guesses = ways.flatten(1).map { |_, way| way.gsub('{from}', '[x1, y1]').gsub('{to}', '[x2, y2]').delete('{}') }
      guesses.find { |guess| gives?(guess, [2, 3, 5, 6], /23(35|44)56|56(35|44)23|23(..){2,}56/) }
    end

    def example_from_zero?
      File.binread(__FILE__).scan(/\[ *(\d), *(\d) *\], *\[ *(\d), *(\d) *\] *\)/).flatten.include?('0')
    end

    # It counts from 1 if it keeps off the edges numbered 0, and reaches [8, 8].
    def counts_from_one?(call)
      !gives?(call, [1, 1, 2, 2], /11(03|30)22|22(03|30)11/) && gives?(call, [7, 6, 8, 8], /76(..)*88|88(..)*76/)
    end

    def ask_all(call)
      report('call', call)
      first = FIRST || (!example_from_zero? && counts_from_one?(call) ? 1 : 0)
      pairs = (first..first + 7).to_a.repeated_permutation(4).to_a
      # This stride spreads any beginning of the run over the board.
      (1..pairs.size).map { |step| pairs[step * 2531 % pairs.size] }.each { |pair| report(pair.join(','), *attempt_call(call, pair)) }
    end

    def run
      # The program may rescue Interrupt.
      trap('INT') do
        report('interrupted', @pair&.join(','))
        exit!(130)
      end
      call = CALL.empty? ? find_call : CALL
      ask_all(call) if call
      report('done')
    end
  end
end

KnightsTravailsDriver.run
