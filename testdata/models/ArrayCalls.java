import java.util.*;

class ArrayCalls extends Scenario {
  private int[] ints;
  private Object[] objects;

  void start() {
    ints = ints();
    objects = pick(4) == 0 ? new String[] {"s1", "s0"} : elements();
  }

  private int[] ints() {
    int[] all = pick(15) == 0 ? null : new int[pick(6)];
    for (int i = 0; all != null && i < all.length; i++) all[i] = pick(5);
    return all;
  }

  private Object array() {
    Object[] all = {ints, ints, objects, objects, elements(), new long[2], new String[3], "no", null};
    return all[pick(all.length)];
  }

  void show() {
    see(ints);
    see(objects);
  }

  void step() {
    if (now("arraycopy")) System.arraycopy(array(), index(), array(), index(), index());
    if (now("arraycopyObjects")) System.arraycopy(elements(), 0, objects, 0, pick(3));
    if (now("copyOf")) see(Arrays.copyOf(ints, index()));
    if (now("copyOfObjects")) see(Arrays.copyOf(objects, index()));
    if (now("copyOfRange")) see(Arrays.copyOfRange(ints, pick(7) - 1, pick(7) - 1));
    if (now("copyOfRangeObjects")) see(Arrays.copyOfRange(objects, pick(7) - 1, pick(7) - 1));
    if (now("fill")) Arrays.fill(ints, index(), index(), 7);
    if (now("fillObjects")) Arrays.fill(objects, index(), index(), element());
    if (now("sort")) Arrays.sort(ints);
    if (now("sortRange")) Arrays.sort(ints, index(), index());
    if (now("sortObjects")) Arrays.sort(objects, order());
    if (now("sortLonger"))
      { Object[] all = new Object[pick(32)]; Arrays.setAll(all, i -> pick(9)); Arrays.sort(all, order()); see(all); }
    if (now("binarySearch")) see(Arrays.binarySearch(ints, pick(5)));
    if (now("binarySearchRange")) see(Arrays.binarySearch(ints, index(), index(), pick(5)));
    if (now("binarySearchObjects")) see(Arrays.binarySearch(objects, element(), order()));
    if (now("equals")) see(Arrays.equals(ints, ints()));
    if (now("equalsObjects")) see(Arrays.equals(objects, flip() ? objects.clone() : elements()));
    if (now("hashCode")) see(Arrays.hashCode(ints) + Objects.hash(objects));
    if (now("toString")) see(Arrays.toString(ints) + Arrays.toString(objects));
    if (now("deepToString")) see(Arrays.deepToString(new Object[] {ints, objects, element()}));
    if (now("deepEquals"))
      see(Arrays.deepEquals(new Object[] {ints, objects}, new Object[] {ints(), elements()}));
    if (now("stream")) see(Arrays.stream(ints, index(), index()).sum());
    if (now("objectsEquals")) see(Objects.equals(element(), element()));
    if (now("optional"))
      see(Optional.ofNullable(element()).filter(x -> called(x) > 1).map(x -> element()).toString());
    if (now("optionalGet"))
      see(Optional.ofNullable(element()).flatMap(x -> flip() ? null : Optional.of(x)).get());
    if (now("sortDoubles"))
      { double[] all = {Double.NaN, 0.0, -0.0, -1}; Arrays.sort(all); for (double d : all) see(d); }
  }
}
