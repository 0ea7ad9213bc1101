import java.util.*;
import java.util.stream.*;

class Main {
  public static void main(String[] args) {
    List<Integer> list = new ArrayList<>(List.of(1, 2));
    //~ exception_free [] Stream<Integer> stream = Stream.concat(list.stream(), Stream.of(2));
    Stream<Integer> stream = list.stream();
    List<Integer> part = list.subList(0, 1);
    list.add(3);
    //~ exception_free [] part.stream();
    //~ exception_free [] list.stream().collect(Collectors.toCollection(() -> list.add(4) ? new ArrayList<>() : null));
    stream.forEach(x -> {});

    //~ assertion_free [] Map<Integer, Integer> map = new java.util.concurrent.ConcurrentHashMap<>();
    //~ assertion_free [] Map<Object, Object> map = new Properties();
    Map<Integer, Integer> map = new HashMap<>();
    Stream<?> keys = map.keySet().stream();
    map.put(1, 1);
    assert keys.count() == 1;
  }
}
