# Follows calls.rb, at the end of the program. Paste what it prints into the Test tab.
module KnightsTravailsDriver
  FIRST = 0 # 1 if your squares count from 1
  CALL = ''.freeze # such as 'solve([x1, y1], [x2, y2])', if it is not found

  class << self
    def attempt_call(call, pair)
      attempt { keep(TOPLEVEL_BINDING.eval("->(x1, y1, x2, y2) { #{call} }", '(call)').call(*pair)) }
    end

    def find_call
      ways = ways_to_call(TOPLEVEL_BINDING).reject { |_, way| way.empty? }.partition { |name, _| name.match?(/knight/i) }
      guesses = ways.flatten(1).map { |_, way| way.gsub('{from}', '[x1, y1]').gsub('{to}', '[x2, y2]').delete('{}') }
      guesses.find do |guess|
        attempt_call(guess, [2, 3, 5, 6]).join.gsub(/#<.*?>|\D/, '').match?(/23(35|44)56|56(35|44)23|23(..){2,}56/)
      end
    end

    def run
      call = CALL.empty? ? find_call : CALL
      if call
        report('call', call)
        (FIRST..FIRST + 7).to_a.repeated_permutation(4) { |pair| report(pair.join(','), *attempt_call(call, pair)) }
      end
      report('done')
    end
  end
end

KnightsTravailsDriver.run
