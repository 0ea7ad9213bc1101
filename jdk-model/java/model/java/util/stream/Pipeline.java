package model.java.util.stream;

import java.util.function.*;
import model.java.util.*;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

/** A sequential stream of objects. */
public abstract class Pipeline extends Stage implements Stream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional:
  //#   Pipeline Stream Object Predicate Consumer UnaryOperator BinaryOperator apply Optional
  //# include Operations
  //# end

  /** The collection must not change from the terminal operation on, or from now on if early. */
  public static Stream over(Collection source, boolean bindsEarly) {
    Pipeline head = new Pipeline() {
      private Iterator all;

      long knownSize() {
        requireUnchanged();
        // Of the sets, some do not tell their size.
        return source instanceof List || Model.anyBoolean() ? source.size() : -1;
      }

      long mostElements() { return source.size(); }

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
    if (source instanceof SortedSet) {
      head.mayBeSorted = ((SortedSet) source).comparator() == null;
      // Only an inconsistent order lets a set hold a plain element twice.
      head.mayBeDistinct = true;
    }
    if (bindsEarly) head.bind();
    return head;
  }

  static Stream generate(Supplier maker) {
    Fail.ifNull(maker);
    return new Pipeline() {
      boolean advance() {
        current = maker.get();
        return true;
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
  //# for $name $Stream $Target: flatMap Stream Pipeline, flatMapToInt IntStream IntPipeline
  public $Stream $name(Function<Object, Object> mapper) {
    $Target flat = new $Target(this, mapper) {
      private $Target inner;

      boolean advance() {
        while (inner == null || !inner.advance()) {
          if (!Pipeline.this.advance()) return false;
          Object next = mapper.apply(Pipeline.this.current);
          if (next != null && !(next instanceof $Target)) Model.open("a stream of the program");
          inner = ($Target) next;
          if (inner != null) inner.use(inner);
        }
        return take(inner);
      }
    };
    flat.flattens = true;
    flat.isShort = false;
    flat.changesElements();
    return flat;
  }

  //# end
  public Stream sorted() { return sortedBy(null, this); }
  public Stream sorted(Comparator order) { return sortedBy(order, order); }

  private Stream sortedBy(Comparator order, Object argument) {
    boolean isSkipped = order == null && mayBeSorted && Model.anyBoolean();
    Pipeline sorted = new Pipeline(this, argument) {
      private Object[] all;
      private int position;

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
    sorted.sorts = true;
    if (!isSkipped) sorted.sorter = sorted;
    sorted.mayBeSorted = order == null;
    return sorted;
  }

  public Stream distinct() {
    HashSet seen = new HashSet();
    return filter(element -> {
      if (!Values.isPlain(element)) Model.open("a stream may skip calls of equals and hashCode here");
      return seen.add(element) || mayBeDistinct && Model.anyBoolean();
    });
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
    use(this);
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
    use(collector);
    beginReduction();
    Reduction reduction = Reduction.of(collector);
    Object state = reduction.start();
    while (advance()) state = reduction.add(state, current);
    return reduction.finish(state);
  }
}
