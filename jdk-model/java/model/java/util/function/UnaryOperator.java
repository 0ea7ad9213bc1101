package model.java.util.function;

public interface UnaryOperator extends Function {
  static UnaryOperator identity() { return value -> value; }
}
