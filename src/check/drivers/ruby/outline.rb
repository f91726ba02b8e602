# Parses the files named on standard input, and those that they require, and prints an outline of each.
# program/source/outline.rs reads the result, and says what the kinds mean.
require 'json'

class Outline
  DEEPEST = 100
  Syntax = RubyVM::AbstractSyntaxTree::Node
  # `place` is the syntax whose part of the text it has. A child is a Part, or syntax.
  Part = Struct.new(:kind, :name, :children, :place)

  def initialize(path)
    @path = path
    @imports = []
  end

  def to_h
    @text = File.read(@path, mode: 'r:bom|utf-8').scrub
    # Only the compiler says on which line an error is.
    RubyVM::InstructionSequence.compile(@text, '')
    @line_starts = @text.lines.each_with_object([0]) { |line, starts| starts << (starts.last + line.bytesize) }
    body = RubyVM::AbstractSyntaxTree.parse(@text).children.last
    { path: @path, text: @text, rows: body ? rows(block(body), 0) : [], imports: @imports }
  rescue SyntaxError, SystemCallError, SystemStackError => e
    line, message = e.message.scrub.match(/:(\d+): (.*)/)&.captures
    # Ruby 3.4 says what is wrong under a picture of the line.
    message = e.message.scrub.gsub(/\e\[[\d;]*m/, '')[/^ +\| +\^~* (.*)/, 1] || message
    { path: @path, error: "#{e.class}: #{message || e.message}", line: line&.to_i, imports: [] }
  end

  private

  def span(node)
    [@line_starts[node.first_lineno - 1] + node.first_column, @line_starts[node.last_lineno - 1] + node.last_column]
  end

  def source(node)
    start, finish = span(node)
    @text.byteslice(start...finish).to_s.scrub
  end

  def rows(node, depth)
    part = node.is_a?(Part) ? node : describe(node)
    children = depth < DEEPEST ? part.children.compact : []
    [[depth, part.kind, part.name.to_s.scrub, *span(part.place)]] + children.flat_map { |child| rows(child, depth + 1) }
  end

  def block(node) = node && Part.new(:block, '', node.type == :BLOCK ? node.children : [node], node)

  def describe(node)
    first, second, third = node.children
    last = node.children.last
    case node.type
    when :BLOCK then block(node)
    when :DEFN, :DEFS then Part.new(:definition, node.children[-2], scope(last), node)
    when :CLASS, :MODULE then Part.new(:definition, first.children.last, scope(last), node)
    when :SCOPE then Part.new(:definition, '', scope(node), node)
    when :LASGN, :DASGN, :DASGN_CURR, :IASGN, :GASGN, :CDECL then assignment(node)
    when :MASGN then Part.new(:assignment, '', [second, first].grep(Syntax), node)
    when :CALL, :QCALL then method_call(node, first, second, arguments(third))
    when :FCALL, :VCALL then function_call(node, first, arguments(second))
    when :ITER then describe(first).tap { |call| call.place = node }.tap { |call| call.children += [second] }
    when :LVAR, :DVAR, :IVAR, :GVAR, :CONST then Part.new(:name, first, [], node)
    when :COLON2 then Part.new(:member, second, [first], node)
    when :LIST then Part.new(:list, '', node.children, node)
    when :HASH then Part.new(:list, '', labelled(node), node)
    when :LIT, :INTEGER, :SYM, :STR then literal(node, first)
    when :DSTR then Part.new(:other, '', [literal(node, first), *node.children.grep(Syntax)], node)
    when :RETURN, :YIELD then Part.new(:unrepeatable, '', node.children.grep(Syntax), node)
    else Part.new(:other, '', node.children.grep(Syntax), node)
    end
  end

  def scope(node)
    names, parameters, body = node.children
    required = parameters.is_a?(Syntax) && parameters.type == :ARGS ? parameters.children.first : 0
    names.first(required).map { |name| Part.new(:parameter, name, [], node) } + [block(body)]
  end

  def assignment(node)
    name, *, value = node.children
    target = name.is_a?(Syntax) ? name : Part.new(:name, name, [], node)
    # A target of `a, b = ...` has no value of its own.
    return Part.new(:name, name, [], node) unless value.is_a?(Syntax)

    Part.new(:assignment, '', [target, value], node)
  end

  def literal(node, value)
    return Part.new(:number, value, [], node) if value.is_a?(Integer)

    Part.new(value.is_a?(String) || value.is_a?(Symbol) ? :text : :other, value, [], node)
  end

  def labelled(hash)
    pairs = hash.children.first&.children.to_a.each_slice(2).select { |_, value| value }
    pairs.map { |key, value| Part.new(:labelled, key && source(key).delete(':'), [value], value) }
  end

  def arguments(list)
    return [list].compact unless list&.type == :LIST

    list.children.compact.flat_map { |node| node.type == :HASH && !source(node).start_with?('{') ? labelled(node) : [node] }
  end

  def method_call(node, receiver, name, arguments)
    return Part.new(:index, '', [receiver, *arguments], node) if name == :[] && arguments.one?

    Part.new(:call, '', [Part.new(:member, name, [receiver], receiver), *arguments], node)
  end

  def function_call(node, name, arguments)
    required = arguments.first
    if %i[require require_relative load].include?(name) && required.is_a?(Syntax) && required.type == :STR
      @imports << required_file(required.children.first)
      @imports.compact!
    end
    Part.new(:call, '', [Part.new(:name, name, [], node), *arguments], node)
  end

  def required_file(name)
    folder = File.dirname(@path)
    places = [folder, Dir.pwd, File.dirname(folder)].map { |base| File.expand_path("#{name.delete_suffix('.rb')}.rb", base) }
    places.find { |place| File.file?(place) }
  end
end

paths = JSON.parse($stdin.read)
paths.each do |path|
  outline = Outline.new(path).to_h
  paths.concat(outline[:imports].uniq - paths)
  puts JSON.generate(outline)
end
