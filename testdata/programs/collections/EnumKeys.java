import java.util.*;

class Main {
  enum Suit { CLUBS, HEARTS }

  public static void main(String[] args) {
    Map<Suit, Integer> tricks = new EnumMap<>(Suit.class);
    //~ exception_free [] tricks.put(Suit.CLUBS, 0);
    for (Suit suit : Suit.values()) tricks.put(suit, 0);
    //~ exception_free [] int hearts = tricks.get(Suit.valueOf("hearts"));
    int hearts = tricks.get(Suit.valueOf("HEARTS"));
  }
}
