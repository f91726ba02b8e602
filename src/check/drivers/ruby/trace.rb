# Follows calls.rb. It records each line that a program runs, and its variables.
# The format is in src/check/drivers/README.md.
module KnightsTravailsDriver
  # Numbers the program's objects, and tells of each whenever it has changed. It calls none of their own methods.
  class Heap
    MOST_OBJECTS_PER_STEP = 3000
    LONGEST_STRING = 80
    # A browser gives Ruby a small stack.
    DEEPEST_DUMP = 60
    NIL_WORD = { word: 'nil' }.freeze
    Known = Struct.new(:reference, :value, :sent, :dump, :scan)
    CLASS_OF, FIELD_NAMES, FIELD = %i[class instance_variables instance_variable_get].map { |name| Kernel.instance_method(name) }
    MEMBERS = [Struct, *(Data if defined?(Data.define))].to_h { |base| [base, base.instance_method(:to_h)] }

    def initialize
      @known = {}.compare_by_identity
      @waiting = []
      @changed = []
      @scan = 0
      @scanned = 0
    end

    def fields(value) = FIELD_NAMES.bind_call(value).map { |name| [name.name, FIELD.bind_call(value, name)] }

    # A variable's value. Dumping it is done in C, so what is within it is scanned only if its dump has changed.
    def read(value, is_thorough)
      encoded = encode(value, false)
      known = @known[value] or return encoded
      before = known.dump
      known.dump = dump(value) unless is_thorough
      is_same = before && before == known.dump
      is_deep = is_thorough || (!is_same && !scan(known, false) && !before.nil?)
      @waiting << known if is_deep
      scan_waiting(is_deep)
      encoded
    end

    def take_changes
      @scan += 1
      @scanned = 0
      @changed.tap { @changed = [] }
    end

    private

    def dump(value)
      Marshal.dump(contents(value), DEEPEST_DUMP)
    rescue StandardError
      false
    end

    def contents(value)
      case value
      when Array then [:list, value.size, value.first(MOST_ITEMS)]
      when Hash then [:map, value.size, (value.size > MOST_ITEMS ? value.first(MOST_ITEMS) : value.to_a).flatten(1)]
      when Thread::Queue then [:list, value.size, MirroredQueue::ITEMS.fetch(value, []).first(MOST_ITEMS)]
      when Set then [:set, value.size, value.size > MOST_ITEMS ? value.first(MOST_ITEMS) : value.to_a]
      else
        members = MEMBERS.find { |base, _| base === value }&.last&.bind_call(value).to_a
        all = members + fields(value)
        [:object, all.size, all.flatten(1)]
      end
    end

    def encode(value, is_deep)
      case value
      when Integer then value.bit_length < 50 ? value : { word: 'a huge number' }
      when nil then NIL_WORD
      when String then value[0, LONGEST_STRING].force_encoding('UTF-8').scrub
      when Symbol then value.name
      when Float then value.finite? ? value : { word: value.to_s }
      when true, false then { word: value.to_s }
      when Module, Proc, Method, IO, Range then { word: CLASS_OF.bind_call(value).name.to_s }
      else
        known = @known[value] ||= Known.new([@known.size], value)
        @waiting << known if is_deep || !known.sent
        known.reference
      end
    end

    # Says whether the object itself has changed.
    def scan(known, is_deep)
      kind, size, values = contents(known.value)
      entry = [known.reference[0], kind, CLASS_OF.bind_call(known.value).name.to_s, size, values.map { |value| encode(value, is_deep) }]
      return false if entry == known.sent

      @changed << (known.sent = entry)
      true
    end

    def scan_waiting(is_deep)
      while (known = @waiting.shift)
        next if known.scan == @scan || (@scanned += 1) > MOST_OBJECTS_PER_STEP

        known.scan = @scan
        scan(known, is_deep)
      end
    end
  end

  # Ruby's Queue shows nobody what it holds, so a copy is kept.
  module MirroredQueue
    ITEMS = Hash.new { |all, queue| all[queue] = [] }.compare_by_identity

    def initialize(items = []) = super(ITEMS[self].concat(items.to_a))
    def clear = super.tap { ITEMS[self].clear }
    %i[push << enq].each { |name| define_method(name) { |item| super(item).tap { ITEMS[self] << item } } }
    %i[pop shift deq].each { |name| define_method(name) { |*rest, **options| super(*rest, **options).tap { ITEMS[self].shift } } }
  end

  class Tracer
    MOST_PRINTED_PER_STEP = 2000
    STEPS_PER_BATCH = 50
    LINES_BETWEEN_CLOCKS = 256
    NEAREST_FRAMES = 6
    Frame = Struct.new(:function, :file, :line, :scope)

    def initialize(limits, global_names)
      @limits = limits
      @global_names = global_names
      @heap = Heap.new
      @own_files = Hash.new { |known, file| known[file] = KnightsTravailsDriver.own?(file) }
      @constants = Hash.new { |known, owner| known[owner] = own_constants(owner) }.compare_by_identity
      @stack = [Frame.new('')]
      @latest = []
      @last_runs = Hash.new { |files, file| files[file] = {} }
      @steps = []
      @lines = @recorded = @printed_length = 0
      @trace_point = TracePoint.new(:line, :call, :return) { |point| follow(point) if @own_files[point.path] }
      Thread::Queue.prepend(MirroredQueue)
    end

    def trace
      @started_at = @recorded_at = now
      send_message(begins: true)
      @trace_point.enable
      yield
    ensure
      finish(false)
    end

    private

    def now = Process.clock_gettime(Process::CLOCK_MONOTONIC, :millisecond)

    def follow(point)
      case point.event
      when :line then follow_line(point)
      when :call then @stack += [Frame.new(point.method_id.to_s)]
      else follow_return
      end
    end

    # A loop of one line is heard of only when what it calls returns.
    def follow_return
      @stack = @stack[...-1] if @stack.size > 1
      note_run(@stack.last) if @stack.last.line
    end

    def note_run(frame) = @last_runs[frame.file][frame.line] = [@lines, @stack.size - 1, frame.function]

    def follow_line(point)
      frame = @stack.last
      is_same_line = frame.equal?(@latest.last) && frame.line == point.lineno
      @latest = @stack
      frame.file = point.path
      frame.line = point.lineno
      # A block on the same line may have variables that the line's own end will not.
      frame.scope = point.binding unless is_same_line
      @lines += 1
      note_run(frame)
      if !is_same_line && recording?
        record(frame, @stack.size - 1, false)
        @recorded += 1
        @recorded_at = now
        send_message if @steps.size >= STEPS_PER_BATCH
      elsif (@lines % LINES_BETWEEN_CLOCKS).zero?
        check_clock
      end
    end

    def recording? = @recorded < @limits['most_lines'] && @recorded_at - @started_at < @limits['recording_time']

    def check_clock
      send_message if @steps.any?
      return if now - @recorded_at < @limits['time_after']

      finish(true)
      raise Stop, ''
    end

    def own_constants(owner)
      names = owner.constants(false).select { |name| !owner.autoload?(name) && @own_files[owner.const_source_location(name)&.first] }
      names.map { |name| [name.name, owner.const_get(name)] }
    end

    def variables(scope)
      owner = Module === scope.receiver ? scope.receiver : Heap::CLASS_OF.bind_call(scope.receiver)
      # A class gets its constants while its own lines run.
      @constants.clear if @stack.size == 1
      all = scope.local_variables.map { |name| [name.name, scope.local_variable_get(name)] }
      all += @heap.fields(scope.receiver) + @constants[owner] + @constants[Object]
      all += owner.class_variables.map { |name| [name.name, owner.class_variable_get(name)] }
      all += @global_names.map { |name| [name, scope.eval(name)] }
      all.reject { |_, value| Module === value || Proc === value }
    end

    def record(frame, depth, is_thorough)
      variables = variables(frame.scope).map { |name, value| [name, @heap.read(value, is_thorough)] }
      @steps << { **frame.to_h.except(:scope), depth: depth, variables: variables, objects: @heap.take_changes, printed: newly_printed }
    end

    def newly_printed
      printed = KnightsTravailsDriver.printed
      start = [@printed_length, printed.bytesize - MOST_PRINTED_PER_STEP].max
      text = (start > @printed_length ? '…' : '') + (printed.byteslice(start..) || +'').force_encoding('UTF-8').scrub
      @printed_length = printed.bytesize
      text
    end

    # Sends the last moment.
    def finish(was_stopped)
      return unless @trace_point.enabled?

      @trace_point.disable
      send_message
      @latest.each_with_index.to_a.last(NEAREST_FRAMES).each { |frame, depth| record(frame, depth, true) if frame.scope }
      runs = @last_runs.flat_map { |file, lines| lines.map { |line, (time, *frame)| [time, file, line, *frame] } }
      late_lines = runs.filter_map { |time, *place| place if time * 2 > @lines }
      send_message(end: { lines: @lines, is_whole: recording?, was_stopped: was_stopped, late_lines: late_lines })
    end

    def send_message(**message)
      KnightsTravailsDriver.send_line("@trace #{JSON.generate({ **message, steps: @steps })}")
      @steps = []
    end
  end
end
