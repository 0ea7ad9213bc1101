package model.java.util.stream;

import java.util.function.*;
import model.java.lang.Crew;
import model.java.util.*;
import model.jprecheck.*;

/** A stream of objects. */
public abstract class Pipeline extends Stage implements Stream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional $Supplier $get:
  //#   Pipeline Stream Object Predicate Consumer UnaryOperator BinaryOperator apply Optional Supplier get
  //# include Operations

  //# include Parallel
  //# end

  /** The collection must not change from the terminal operation on, or from now on if early. */
  public static Stream over(Collection source, boolean bindsEarly) {
    Pipeline head = new Pipeline() {
      private Iterator all;

      boolean hasPlainSource() { return true; }

      void readAgain() {
        if (source instanceof List list && list.size() > 0) list.get(Any.between(0, list.size() - 1));
      }

      long knownSize() {
        requireUnchanged();
        // Of the sets, some do not tell their size.
        return source instanceof List || Model.anyBoolean() ? source.size() : -1;
      }

      long mostElements() {
        if (!Traversal.isTable(source)) return source.size();
        Model.assumes("table_sizes");
        return LONGEST_ARRAY;
      }

      void bind() {
        if (all == null) all = source.iterator();
      }

      void requireUnchanged() {
        if (all instanceof Watch && ((Watch) all).stale) Fail.reentered();
      }

      boolean advance() {
        bind();
        requireUnchanged();
        if (!all.hasNext()) return false;
        current = all.next();
        return true;
      }
    };
    if (source instanceof SortedSet) head.mayBeSorted = ((SortedSet) source).comparator() == null;
    head.mayBeDistinct = source instanceof Set;
    if (bindsEarly) head.bind();
    return head;
  }

  /** A stream of what an iterator has left. */
  public static Stream over(Iterator source) {
    // The JDK calls forEachRemaining unless it stops early.
    if (!Traversal.walksPlainly(source)) Fail.inherited();
    return new Pipeline() {
      void requireUnchanged() {
        if (source instanceof Watch && ((Watch) source).stale) Fail.reentered();
      }

      boolean advance() {
        requireUnchanged();
        if (!source.hasNext()) return false;
        current = source.next();
        return true;
      }
    };
  }

  /** For a source whose elements the JDK takes to be distinct. */
  public Stream ofASet() {
    mayBeDistinct = true;
    return this;
  }

  /** For a source that wraps each of its elements. */
  public Stream wrapping(Function<Object, Object> wrapper) { return ((Pipeline) map(wrapper)).ofASet(); }

  public java.util.stream.BaseStream parallel() { return (java.util.stream.BaseStream) spread(); }

  public Iterator iterator() {
    use(this);
    if (flattens || sorter != null && sorter != this) Model.open("the iterator of this stream works ahead");
    head.bind();
    return new Iterator() {
      private boolean isReady;
      private boolean hasEnded;
      private transient boolean isOfThisThread = true;

      public boolean hasNext() {
        if (Threads.areSeveral() && !isOfThisThread) Model.open("the iterator of a stream passes to another thread");
        if (!isReady && !hasEnded) hasEnded = !(isReady = advance());
        return isReady;
      }

      public Object next() {
        if (!hasNext()) throw Fail.noElement();
        isReady = false;
        return current;
      }
    };
  }

  //# for $name $Mapper $apply $Stream $Target $Self:
  //#   map Function apply Stream Pipeline Pipeline
  //#   mapToInt ToIntFunction applyAsInt IntStream IntPipeline Pipeline
  //#   mapToLong ToLongFunction applyAsLong LongStream LongPipeline Pipeline
  //#   mapToDouble ToDoubleFunction applyAsDouble DoubleStream DoublePipeline Pipeline
  //# include Mapping

  //# end
  //# for $name $Stream $Target $Self $Mapper:
  //#   flatMap Stream Pipeline Pipeline Function, flatMapToInt IntStream IntPipeline Pipeline Function
  //#   flatMapToLong LongStream LongPipeline Pipeline Function
  //#   flatMapToDouble DoubleStream DoublePipeline Pipeline Function
  //# include Flattening
  //# end

  public Stream sorted() { return sortedBy(null, this); }
  public Stream sorted(Comparator order) { return sortedBy(order, order); }

  private Stream sortedBy(Comparator order, Object argument) {
    boolean isSkipped = order == null && mayBeSorted && Model.anyBoolean();
    Pipeline sorted = new Pipeline(this, argument) {
      private transient Object[] all;
      private transient int position;

      long knownSize() { return Pipeline.this.knownSize(); }

      void gather() {
        if (all != null) return;
        Pipeline.this.refuseToSortIfTooLong();
        ArrayList elements = new ArrayList();
        while (Pipeline.this.advance()) elements.add(Pipeline.this.current);
        all = elements.toArray();
        Sorting.sort(all, 0, all.length, order);
      }

      boolean advance() {
        if (isSkipped) return Pipeline.this.advance() && take(Pipeline.this);
        gather();
        if (position >= all.length) return false;
        current = Model.get(all, position++);
        return true;
      }
    };
    sorted.sorts = head.goesOnAfterSource = true;
    if (!isSkipped) sorted.flattener = null;
    if (!isSkipped) sorted.sorter = sorted;
    sorted.mayBeSorted = order == null;
    return sorted;
  }

  public Stream distinct() {
    HashSet seen = new HashSet();
    Pipeline distinct = (Pipeline) filter(element -> {
      if (Values.isPlain(element)) return seen.add(element) || mayBeDistinct && Model.anyBoolean();
      if (mayBeSorted) Model.open("after sorting, distinct compares each element with the last one only");
      if (mayBeDistinct && Model.anyBoolean()) return true;
      // Older JDKs ask before they add.
      if (!Model.anyBoolean()) return seen.add(element);
      if (seen.contains(element)) return false;
      seen.add(element);
      return true;
    });
    return distinct.ofASet();
  }

  private ArrayList drain() {
    ArrayList all = new ArrayList();
    while (advance()) {
      refuseArrayIfTooLong(all.size());
      all.add(current);
    }
    return all;
  }

  public Object[] toArray() {
    useQuietly();
    return drain().toArray();
  }

  public Object[] toArray(IntFunction<Object[]> maker) {
    use(maker);
    head.bind();
    // With a known size the array comes first, and each element is stored as it arrives.
    long known = knownSize();
    if (known > LONGEST_ARRAY) Model.open("a stream too long for an array");
    Object[] all = known < 0 ? drain().toArray() : null;
    int size = all == null ? (int) known : all.length;
    Object[] array = maker.apply(size);
    if (array.length != size) Model.open("an array of another length than the stream");
    if (all != null) Values.store(all, 0, array, 0, size);
    else for (int i = 0; advance(); i++) Values.put(array, i, current);
    return array;
  }

  public List toList() { return new FixedList(toArray(), true); }

  public Optional min(Comparator order) {
    Fail.ifNull(order);
    return reduce((left, right) -> order.compare(left, right) <= 0 ? left : right);
  }

  public Optional max(Comparator order) {
    Fail.ifNull(order);
    return reduce((left, right) -> order.compare(left, right) >= 0 ? left : right);
  }

  public Object reduce(Object result, BiFunction operator, BinaryOperator combiner) {
    Fail.ifNull(combiner);
    use(operator);
    while (advance()) result = operator.apply(result, current);
    return result;
  }

  public Object collect(Supplier maker, BiConsumer adder, BiConsumer combiner) {
    Fail.ifNull(maker);
    Fail.ifNull(combiner);
    use(adder);
    beginReduction();
    Object result = maker.get();
    while (advance()) adder.accept(result, current);
    return result;
  }

  public Object collect(Collector collector) {
    if (head.isParallel && collector instanceof Reduction part && part.mergesQuietly()) {
      claim(collector);
      head.startHelpers(() -> addAll(part, part.start()));
    } else use(collector);
    beginReduction();
    Reduction reduction = Reduction.of(collector);
    return reduction.finish(addAll(reduction, reduction.start()));
  }

  final Object addAll(Reduction reduction, Object state) {
    while (advance()) state = reduction.add(state, current);
    return state;
  }
}
