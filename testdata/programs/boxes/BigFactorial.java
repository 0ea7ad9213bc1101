import java.math.*;

class Main {
  public static void main(String[] args) {
    BigInteger product = BigInteger.ONE;
    for (int i = 1; i <= 13; i++) product = product.multiply(BigInteger.valueOf(i));
    //~ exception_free [] product.intValueExact();
    product.longValueExact();
    //~ exception_free [] new BigDecimal(product).divide(BigDecimal.valueOf(17), 2, RoundingMode.UNNECESSARY);
    new BigDecimal(product).divide(BigDecimal.valueOf(17), 2, RoundingMode.HALF_EVEN);
  }
}
