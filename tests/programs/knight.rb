# A right solution. The tests put bugs into it.
class Journey
  JUMPS = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]].freeze

  def initialize(start, finish)
    @routes = { start => [start] }
    @finish = finish
  end

  def travel
    queue = @routes.keys
    queue.each do |x, y|
      JUMPS.each do |dx, dy|
        square = [x + dx, y + dy]
        next if square.min.negative? || square.max > 7 || @routes.key?(square)

        @routes[square] = @routes[[x, y]] + [square]
        queue << square
      end
    end
    puts "You made it in #{@routes[@finish].size - 1} moves!"
    @routes[@finish].each { |square| p square }
  end
end

Journey.new([0, 0], [3, 3]).travel
