package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;

/** The constants of one enum, in their order. */
final class EnumTable extends Table {
  final Class<?> type;

  EnumTable(boolean isMap, Class<?> type) {
    super(isMap);
    if (type.getEnumConstants() == null) throw isMap ? Fail.nullPointer() : Fail.cast();
    this.type = type;
  }

  private boolean fits(Object key) { return type.isInstance(key); }

  int find(Object key) {
    if (!fits(key)) return -1;
    int size = count;
    for (int i = 0; i < size; i++) {
      Object stored = Model.get(cells, i);
      if (stored == key) return i;
      if (((Enum<?>) stored).ordinal() > ((Enum<?>) key).ordinal()) return missed(key, -1 - i);
    }
    return missed(key, -1 - size);
  }

  int findToStore(Object key) {
    Fail.ifNull(key);
    if (!fits(key)) throw Fail.cast();
    return find(key);
  }

  void insert(int index, Object key, Object value) {
    if (!fits(key)) findToStore(key);
    super.insert(index, key, value);
  }

  boolean failsFast() { return false; }
  void deleteAdrift() { deleteSome(); }
}
