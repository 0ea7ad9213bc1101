import java.util.*;

/** The calls that every collection takes. */
abstract class CollectionCalls extends Scenario {
  Collection<Object> all;
  Iterator<Object> cursor;

  void show() { see(all.toArray()); }

  void step() {
    if (now("add")) see(all.add(element()));
    if (now("add")) see(all.add(element()));
    if (now("add")) see(all.add(element()));
    if (now("addAll")) see(all.addAll(collection()));
    if (now("size")) see(all.size());
    if (now("isEmpty")) see(all.isEmpty());
    if (now("contains")) see(all.contains(element()));
    if (now("containsAll")) see(all.containsAll(collection()));
    if (now("remove")) see(all.remove(element()));
    if (now("removeAll")) see(all.removeAll(collection()));
    if (now("retainAll")) see(all.retainAll(collection()));
    if (now("removeIf")) see(all.removeIf(element -> called(element) % 2 == 0));
    if (now("clear")) all.clear();
    if (now("forEach")) all.forEach(element -> called(element));
    if (now("forEachAdding")) all.forEach(element -> see(pick(3) == 0 && all.add(element)));
    if (now("toString")) see(all.toString());
    if (now("toArray")) see(all.toArray(new Object[pick(6)]));
    if (now("toStrings")) see(all.toArray(new String[pick(6)]));
    if (now("max")) see(Collections.max(all, order()));
    if (now("disjoint")) see(Collections.disjoint(all, collection()));
    if (now("frequency")) see(Collections.frequency(all, element()));
    if (now("iterator")) cursor = all.iterator();
    if (now("next")) see(cursor().next());
    if (now("hasNext")) see(cursor().hasNext());
    if (now("iteratorRemove")) cursor().remove();
    if (now("nextRemove")) { see(cursor().next()); cursor.remove(); }
    if (now("nextAdd"))
      { see(cursor().next()); see(all.add(element())); see(cursor.hasNext()); see(cursor.next()); }
    if (now("remaining")) cursor().forEachRemaining(element -> called(element));
    if (now("removeInLoop")) for (Object element : all) see(flip() && all.remove(element));
  }

  Iterator<Object> cursor() {
    if (cursor == null) cursor = all.iterator();
    return cursor;
  }
}
