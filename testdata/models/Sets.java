import java.util.*;

class Sets extends CollectionCalls {
  boolean isOrdered = true;

  void start() {
    int choice = pick(9);
    see("set " + choice);
    isOrdered = choice > 1;
    if (choice < 2) all = new HashSet<>(collection());
    else if (choice < 4) all = new LinkedHashSet<>(collection());
    else if (choice < 6) all = choice == 4 ? new TreeSet<>(order()) : new TreeSet<>(collection());
    else if (choice == 6) all = flip() ? Collections.singleton(element()) : Collections.emptySet();
    else if (choice == 7) all = Collections.unmodifiableSet(new LinkedHashSet<>(collection()));
    else all = (Set) EnumSet.of(Color.BLUE, Color.GREEN);
  }

  int length() { return 6; }

  void show() {
    if (isOrdered) super.show();
    else see(all.size());
  }

  void step() {
    super.step();
    if (now("addColor")) see(all.add(Color.values()[pick(3)]));
    if (now("equals")) see(all.equals(new LinkedHashSet<>(collection())));
    if (now("hashCode")) see(all.hashCode());
    if (!(all instanceof NavigableSet)) return;
    NavigableSet<Object> set = (NavigableSet<Object>) all;
    if (now("first")) see(set.first());
    if (now("last")) see(set.last());
    if (now("floor")) see(set.floor(element()));
    if (now("ceiling")) see(set.ceiling(element()));
    if (now("lower")) see(set.lower(element()));
    if (now("higher")) see(set.higher(element()));
    if (now("pollFirst")) see(set.pollFirst());
    if (now("pollLast")) see(set.pollLast());
    if (now("headSet")) see(set.headSet(element(), flip()).toArray());
    if (now("tailSet")) see(set.tailSet(element()).toArray());
    if (now("subSet")) see(set.subSet(element(), flip(), element(), flip()).toArray());
    if (now("descendingSet")) see(set.descendingSet().toArray());
    if (now("descendingIterator")) cursor = set.descendingIterator();
    if (now("copy")) see(new TreeSet<>(set).toArray());
  }
}
