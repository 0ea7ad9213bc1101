package model.java.util.concurrent.atomic;

abstract class Striped64 extends Number {
  Striped64() {}
}
