// Enum.valueOf finds the constants by reflection.
class Main {
  enum Tide {
    HIGH,
    LOW
  }

  public static void main(String[] args) {
    //~ exception_free [] Tide tide = Tide.valueOf("Low");
    Tide tide = Tide.valueOf("LOW");
    //~ assertion_free [] assert tide == Tide.HIGH;
    assert tide == Tide.LOW && Tide.class.getEnumConstants().length == 2;
  }
}
