import java.util.*;
import java.util.concurrent.*;

class Main {
  public static void main(String[] args) {
    Map<Integer, Integer> concurrent = new ConcurrentHashMap<>();
    Map<Integer, Integer> fixed = Map.of(1, 2);
    //~ exception_free [] concurrent.keySet().addAll(List.of());
    //~ exception_free [] concurrent.values().addAll(List.of());
    //~ exception_free [] fixed.entrySet().removeIf(entry -> false);
    //~ exception_free [] fixed.entrySet().remove("no entry");
    //~ exception_free [] fixed.entrySet().contains(null);
    //~ assertion_free [] try { concurrent.entrySet().add(new AbstractMap.SimpleEntry<>(1, 2)); assert false; } catch (RuntimeException e) {}
    //~ assertion_free [] try { concurrent.entrySet().contains(new AbstractMap.SimpleEntry<>(null, 2)); assert false; } catch (RuntimeException e) {}
    assert fixed.keySet().contains(1) && !concurrent.keySet().contains(1);
  }
}
