import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.stream.*;

class Reductions extends Streams {
  Collector<Object, ?, ?> collector() {
    int choice = pick(9);
    see("collector " + choice);
    switch (choice) {
      case 0: return minBy(order());
      case 1: return reducing((left, right) -> called(right) > 2 ? null : left);
      case 2: return reducing(0, x -> called(x), (left, right) -> left + called(right));
      case 3: return collectingAndThen(summarizingInt(x -> called(x)), all -> called(all.getMax()));
      case 4: return collectingAndThen(summingDouble(x -> called(x)), sum -> 1);
      case 5: return groupingBy(x -> called(x) % 2, LinkedHashMap::new, collector());
      case 6: return Collector.of(() -> new ArrayList<>(called(1)), List::add, (l, r) -> l, all -> called(all.size()));
      case 7: return collectingAndThen(toMap(x -> x, x -> element()), Map::size);
      default: return counting();
    }
  }

  void step() {
    if (now("collect")) see(String.valueOf(stream().collect(collector())));
    if (now("collect")) see(String.valueOf(stream().collect(collector())));
    if (now("concurrent")) see(stream().collect(groupingByConcurrent(x -> called(x) % 2)).size());
    if (now("flatFirst")) see(flat().filter(x -> called(x) > 1).findFirst().orElse(9));
    if (now("flatLimit")) see(flat().map(x -> called(x)).limit(pick(3)).toArray());
    if (now("flatMatch")) see(flat().limit(3).peek(x -> called(x)).anyMatch(x -> called(x) > 2));
    if (now("flatInts")) see(ints().flatMap(i -> IntStream.range(0, called(i))).toArray());
    if (now("distinct")) see(new LinkedHashSet<>(collection()).stream().distinct().toArray());
    if (now("builder")) see(Stream.builder().add(element()).add(element()).build().toArray());
    if (now("generate")) see(IntStream.generate(() -> called(1)).limit(2).sum());
    if (now("doubles")) see(ints().asDoubleStream().summaryStatistics().getMin());
    if (now("support")) see(StreamSupport.stream(collection().spliterator(), false).map(x -> called(x)).count());
    if (now("iterable")) {
      Iterable<Object> source = collection()::iterator;
      see(StreamSupport.stream(source.spliterator(), false).map(x -> called(x)).count());
    }
    if (now("iterator")) {
      Iterator<Object> all = stream().iterator();
      for (int i = 0; i < 3; i++) see(flip() ? all.next() : (Object) all.hasNext());
    }
  }

  private Stream<Object> flat() { return stream().flatMap(x -> Stream.of(elements()).peek(y -> called(y))); }
}
