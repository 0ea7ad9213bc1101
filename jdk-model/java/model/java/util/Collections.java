package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public final class Collections {
  private Collections() {}

  public static List emptyList() { return new RepeatedList(0, null, false); }
  public static Set emptySet() { return new SmallSet(0, null); }
  public static Map emptyMap() { return new SmallMap(0, null, null); }
  public static Iterator emptyIterator() { return emptyList().iterator(); }
  public static List singletonList(Object element) { return new RepeatedList(1, element, false); }
  public static Set singleton(Object element) { return new SmallSet(1, element); }
  public static Map singletonMap(Object key, Object value) { return new SmallMap(1, key, value); }
  public static Collection unmodifiableCollection(Collection all) { return new ReadOnlyCollection(all); }
  public static List unmodifiableList(List list) { return ReadOnlyList.of(list); }
  public static Set unmodifiableSet(Set set) { return new ReadOnlySet(set); }
  public static Map unmodifiableMap(Map map) { return new ReadOnlyMap(map); }
  public static void sort(List list) { list.sort(null); }
  public static void sort(List list, Comparator order) { list.sort(order); }
  public static Comparator reverseOrder() { return new NaturalOrder(true); }
  public static Object min(Collection all) { return extreme(all, null, -1); }
  public static Object max(Collection all) { return extreme(all, null, 1); }
  public static Object min(Collection all, Comparator order) { return extreme(all, order, -1); }
  public static Object max(Collection all, Comparator order) { return extreme(all, order, 1); }
  public static int binarySearch(List list, Object key) { return binarySearch(list, key, null); }
  public static void shuffle(List list) { shuffle(list, new Random()); }

  public static ListIterator emptyListIterator() { return new EmptyListCursor(); }
  public static java.util.Enumeration<Object> emptyEnumeration() { return new Enumerator(emptyIterator()); }
  public static Set newSetFromMap(Map map) { return new SetFromMap(map); }
  public static Collection synchronizedCollection(Collection all) { return new SynchronizedCollection(all, null); }
  public static List synchronizedList(List list) { return SynchronizedList.of(list); }
  public static Set synchronizedSet(Set set) { return new SynchronizedSet(set); }
  public static Map synchronizedMap(Map map) { return new SynchronizedMap(map); }
  public static List checkedList(List list, Class<?> type) { return GuardedList.of(list, present(type)); }
  public static Set checkedSet(Set set, Class<?> type) { return new GuardedSet(set, present(type)); }
  public static Map checkedMap(Map map, Class<?> key, Class<?> value) { return new CheckedMap(map, key, value); }

  public static Collection checkedCollection(Collection all, Class<?> type) {
    return new GuardedCollection(all, present(type));
  }

  private static Class<?> present(Class<?> type) {
    Fail.ifNull(type);
    return type;
  }

  //# for $Type $Shape: SortedSet Set, NavigableSet Set, SortedMap Map, NavigableMap Map
  public static $Type unmodifiable$Type($Type all) { return new ReadOnly$Type(all); }
  public static $Type synchronized$Type($Type all) { return new Synchronized$Type(all); }
  public static $Type empty$Type() { return new ReadOnlyNavigable$Shape(new Tree$Shape()); }
  //# end

  public static void copy(List target, List source) {
    int size = jdkSize(source);
    if (size > jdkSize(target)) throw Fail.index();
    for (int i = 0; i < size; i++) target.set(i, source.get(i));
  }

  public static boolean replaceAll(List list, Object wanted, Object replacement) {
    boolean changed = false;
    for (int i = 0, size = jdkSize(list); i < size; i++) {
      boolean matches = Values.matches(wanted, list.get(i));
      if (!Values.isPlain(wanted) && !(list instanceof java.util.RandomAccess)) Fail.inherited();
      if (matches) list.set(i, replacement);
      changed |= matches;
    }
    return changed;
  }

  public static void rotate(List list, int distance) {
    int size = jdkSize(list);
    if (size == 0 || distance % size == 0) return;
    Object[] before = list.toArray();
    int from = size - Math.floorMod(distance, size);
    for (int i = 0; i < size; i++, from++) {
      if (from >= size) from = 0;
      list.set(i, Values.at(before, from));
    }
  }

  public static int indexOfSubList(List list, List part) {
    for (int at = 0, last = jdkSize(list) - jdkSize(part); at <= last; at++) {
      if (isAt(list, part, at)) return at;
    }
    return -1;
  }

  public static int lastIndexOfSubList(List list, List part) {
    for (int at = jdkSize(list) - jdkSize(part); at >= 0; at--) {
      if (isAt(list, part, at)) return at;
    }
    return -1;
  }

  private static boolean isAt(List list, List part, int at) {
    Object[] all = list.toArray();
    Object[] wanted = part.toArray();
    for (int i = 0; i < wanted.length; i++) {
      if (!Values.isPlain(wanted[i])) Model.open("a search for a sublist is only modelled for strings and boxes");
      if (!Values.matches(wanted[i], Values.at(all, at + i))) return false;
    }
    return true;
  }

  public static List nCopies(int count, Object element) {
    if (count < 0) throw Fail.argument();
    return new RepeatedList(count, element, true);
  }

  public static Comparator reverseOrder(Comparator order) {
    if (order == null) return reverseOrder();
    boolean isJdk = order instanceof NaturalOrder || order instanceof ReversedOrder;
    return isJdk ? order.reversed() : new ReversedOrder(order);
  }

  public static java.util.Enumeration<Object> enumeration(Collection all) {
    return new Enumerator(all.iterator());
  }

  public static ArrayList list(java.util.Enumeration<Object> all) {
    ArrayList list = new ArrayList();
    while (all.hasMoreElements()) list.add(all.nextElement());
    return list;
  }

  public static boolean addAll(Collection target, Object[] elements) {
    boolean changed = false;
    for (Object element : elements) {
      if (target.add(element)) changed = true;
    }
    return changed;
  }

  public static int frequency(Collection elements, Object wanted) {
    int found = 0;
    for (Iterator all = elements.iterator(); all.hasNext(); ) {
      if (Values.matches(wanted, all.next())) found++;
    }
    return found;
  }

  private static Object extreme(Collection elements, Comparator order, int sign) {
    Iterator all = elements.iterator();
    Object best = all.next();
    while (all.hasNext()) {
      Object next = all.next();
      int comparison = Sorting.compare(order, next, best);
      if (sign < 0 ? comparison < 0 : comparison > 0) best = next;
    }
    return best;
  }

  public static void swap(List list, int left, int right) {
    list.set(left, list.set(right, list.get(left)));
  }

  public static void reverse(List list) {
    for (int low = 0, high = jdkSize(list) - 1; low < high; low++, high--) swap(list, low, high);
  }

  public static void fill(List list, Object element) {
    for (int i = 0, size = jdkSize(list); i < size; i++) list.set(i, element);
  }

  public static void shuffle(List list, Random random) {
    int size = jdkSize(list);
    if (size < 5 || list instanceof java.util.RandomAccess) {
      for (int i = size; i > 1; i--) swap(list, i - 1, random.nextInt(i));
      return;
    }
    // A longer list without fast indices is shuffled in a copy.
    Object[] copy = list.toArray();
    for (int i = copy.length; i > 1; i--) {
      int other = random.nextInt(i);
      if (other < 0 || other >= copy.length) throw Fail.arrayIndex();
      Sorting.swap(copy, i - 1, other);
    }
    ListIterator all = list.listIterator();
    for (Object element : copy) {
      all.next();
      all.set(element);
    }
  }

  public static int binarySearch(List list, Object key, Comparator order) {
    jdkSize(list);
    while (list instanceof Wrapper) list = (List) ((Wrapper) list).source;
    if (list instanceof ReversedList) Fail.inherited();
    Watch watch = new Watch(((AbstractCollection) list).root());
    int place = Arrays.binarySearch(Cells.elementsOf(list), key, order);
    watch.finish();
    return place;
  }

  /** The JDK picks between indices and iterators by the list's size, which a subclass could tell. */
  private static int jdkSize(List list) {
    int size = list.size();
    if (!AbstractCollection.belongsToJdk(list)) Fail.inherited();
    return size;
  }

  /** It asks the set if there is one, and else the larger collection. */
  public static boolean disjoint(Collection left, Collection right) {
    boolean asksLeft = left instanceof Set;
    if (!asksLeft && !(right instanceof Set)) {
      int leftSize = left.size();
      int rightSize = right.size();
      if (leftSize == 0 || rightSize == 0) return true;
      asksLeft = leftSize > rightSize;
    }
    Collection asked = asksLeft ? left : right;
    for (Iterator all = (asksLeft ? right : left).iterator(); all.hasNext(); ) {
      if (asked.contains(all.next())) return false;
    }
    return true;
  }
}
