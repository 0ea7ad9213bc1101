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
  public static Set unmodifiableSet(Set set) { return new ReadOnlySet(set, false); }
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
    if (list instanceof ReadOnlyList) list = (List) ((ReadOnlyList) list).source;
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

  public static boolean disjoint(Collection left, Collection right) {
    // The JDK picks which of the two to walk, which only plain elements cannot tell.
    Object[] ours = plainElements(left);
    Object[] theirs = plainElements(right);
    if (left instanceof SortedSet || right instanceof SortedSet) Fail.inherited();
    for (Object element : ours) {
      if (Arrays.asList(theirs).contains(element)) return false;
    }
    return true;
  }

  private static Object[] plainElements(Collection elements) {
    Fail.ifNull(elements);
    if (!(elements instanceof AbstractCollection && AbstractCollection.belongsToJdk(elements))) {
      Fail.inherited();
    }
    Object[] all = elements.toArray();
    for (Object element : all) {
      if (!Values.isValue(element)) Model.open("disjoint is only modelled for strings and boxes");
    }
    return all;
  }
}
