// since: 17
import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.stream.*;

class RecentCalls extends Reductions {
  private int[] numbers() { return pick(12) == 0 ? null : new int[] {pick(2), index(), 1}; }

  void step() {
    if (now("filtering")) see("" + stream().collect(filtering(x -> called(x) > 1, collector())));
    if (now("flatMapping")) see("" + stream().collect(flatMapping(x -> Stream.of(elements()), collector())));
    if (now("teeing")) see(stream().collect(teeing(collector(), collector(), (left, right) -> left + " " + right)));
    if (now("unmodifiableMap")) see(stream().collect(toUnmodifiableMap(x -> called(x), x -> 1)).size());
    if (now("mismatch")) see(Arrays.mismatch(numbers(), numbers()));
    if (now("mismatchRange")) see(Arrays.mismatch(numbers(), index(), index(), numbers(), 0, index()));
    if (now("mismatchObjects")) see(Arrays.mismatch(elements(), elements()));
    if (now("equalsRange")) see(Arrays.equals(numbers(), index(), 3, numbers(), index(), 3));
    if (now("compare")) see(Arrays.compare(numbers(), numbers()));
    if (now("compareUnsigned")) see(Arrays.compareUnsigned(numbers(), 0, index(), numbers(), index(), 3));
    if (now("compareObjects")) see(Arrays.compare(elements(), elements(), order()));
    if (now("deepHashCode")) see(Arrays.deepHashCode(new Object[] {numbers(), elements()}));
    if (now("copyOf")) see(Arrays.copyOf(elements(), index(), flip() ? String[].class : Object[].class));
    if (now("setOf")) see(Set.of(elements()).contains(element()));
    if (now("copyOfSet")) see(Set.copyOf(collection()).size());
    if (now("mapOf")) see(Map.of(element(), 1, element(), 2).get(element()));
    if (now("equalsOwn")) see(List.of(elements()).equals(new WrappedLists.Linked(Arrays.asList(elements()))));
  }
}
