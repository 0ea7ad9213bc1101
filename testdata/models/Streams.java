import java.util.*;
import java.util.stream.*;

class Streams extends Scenario {
  void start() {}

  int length() { return 3; }

  Stream<Object> stream() {
    int choice = pick(4);
    Stream<Object> stream = choice == 0 ? Stream.of(elements())
        : choice == 1 ? ints().mapToObj(i -> element()) : collection().stream();
    for (int i = pick(4); i > 0; i--) stream = extend(stream);
    return stream;
  }

  private Stream<Object> extend(Stream<Object> stream) {
    int choice = pick(10);
    see("stage " + choice);
    switch (choice) {
      case 0: return stream.filter(x -> called(x) % 2 == 0);
      case 1: return stream.map(x -> called(x) % 3);
      case 2: return stream.peek(x -> called(x));
      case 3: return stream.limit(index());
      case 4: return stream.skip(index());
      case 5: return stream.sorted();
      case 6: return stream.sorted(order());
      case 7: return stream.distinct();
      case 8: return stream.flatMap(x -> called(x) == 1 ? null : Stream.of(elements()));
      default: return Stream.concat(stream, Stream.of(elements()));
    }
  }

  IntStream ints() {
    int choice = pick(4);
    see("ints " + choice);
    IntStream stream = choice == 0 ? IntStream.range(pick(3), pick(5))
        : choice == 1 ? IntStream.rangeClosed(pick(3), pick(4))
        : choice == 2 ? IntStream.of(3, pick(5), 1) : IntStream.iterate(1, i -> called(i) * 2).limit(3);
    if (flip()) stream = stream.map(i -> called(i) % 3);
    if (pick(3) == 0) stream = flip() ? stream.sorted() : stream.distinct();
    return flip() ? stream : stream.filter(i -> called(i) != 1);
  }

  void step() {
    if (now("count")) see(stream().count());
    if (now("toArray")) see(stream().toArray());
    if (now("toStrings")) see(stream().toArray(String[]::new));
    if (now("forEach")) stream().forEach(x -> called(x));
    if (now("anyMatch")) see(stream().anyMatch(x -> called(x) > 2));
    if (now("allMatch")) see(stream().allMatch(x -> called(x) > 0));
    if (now("findFirst")) see(stream().findFirst().orElse(9));
    if (now("min")) see(stream().min(order()).orElse(9));
    if (now("reduce"))
      see(stream().reduce((left, right) -> called(right) > 1 ? left : right).get());
    if (now("toList")) see(stream().collect(Collectors.toList()).toArray());
    if (now("toCollection"))
      see(stream().collect(Collectors.toCollection(() -> new ArrayList<>(called(1)))).toArray());
    if (now("toSet")) see(stream().collect(Collectors.toSet()).size());
    if (now("joining"))
      see(stream().map(String::valueOf).collect(Collectors.joining(",", "<", ">")));
    if (now("toMap"))
      see(stream().collect(Collectors.toMap(x -> called(x) % 4, x -> flip() ? null : 1)).size());
    if (now("groupingBy"))
      see(stream().collect(Collectors.groupingBy(x -> called(x) % 2, TreeMap::new, Collectors.counting())).toString());
    if (now("summingInt")) see(stream().collect(Collectors.summingInt(x -> called(x))));
    if (now("partitioningBy"))
      see(stream().collect(Collectors.partitioningBy(x -> called(x) > 1)).toString());
    if (now("averagingInt")) see((double) stream().collect(Collectors.averagingInt(x -> called(x))));
    if (now("summary")) see(ints().summaryStatistics().getMax());
    if (now("generate")) see(Stream.generate(() -> called(element())).limit(2).toArray());
    if (now("reuse")) { Stream<Object> once = stream(); once.map(x -> x); see(once.count()); }
    if (now("mapToInt")) see(stream().mapToInt(x -> called(x)).sum());
    if (now("intCount")) see(ints().count());
    if (now("intMax")) see(ints().max().getAsInt());
    if (now("intAverage")) see(ints().average().orElse(-1));
    if (now("intToArray")) see(ints().toArray());
    if (now("longSum")) see(ints().asLongStream().map(i -> i << 40).sum());
    if (now("comparing"))
      see(stream().sorted(Comparator.comparing(x -> called(x) % 2).thenComparingInt(x -> id(x)).reversed()).toArray());
  }
}
