package org.sosy_lab.sv_benchmarks;

/** Program code that builds the result of {@link Verifier#nondetObject}. */
public interface ObjectFactory<T> {
  T createObject();
}
