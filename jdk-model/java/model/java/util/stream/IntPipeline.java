package model.java.util.stream;

import java.util.function.*;
import model.java.lang.Crew;
import model.java.util.*;
import model.jprecheck.*;

/** A stream of {@code int}. */
public abstract class IntPipeline extends Stage implements IntStream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional $Box $T $Supplier $get:
  //#   IntPipeline IntStream int IntPredicate IntConsumer IntUnaryOperator IntBinaryOperator applyAsInt OptionalInt Integer Int IntSupplier getAsInt
  //# include Operations

  //# include Parallel
  //# include NumberOperations
  //# include WholeOperations
  //# end

  //# for $name $Mapper $apply $Stream $Target $Self:
  //#   mapToObj IntFunction apply Stream Pipeline IntPipeline
  //#   map IntUnaryOperator applyAsInt IntStream IntPipeline IntPipeline
  //#   mapToLong IntToLongFunction applyAsLong LongStream LongPipeline IntPipeline
  //#   mapToDouble IntToDoubleFunction applyAsDouble DoubleStream DoublePipeline IntPipeline
  //# include Mapping

  //# end
  //# for $name $Stream $Target $Self $Mapper: flatMap IntStream IntPipeline IntPipeline IntFunction
  //# include Flattening
  //# end
  public LongStream asLongStream() { return (LongStream) inSameOrder((Stage) mapToLong(value -> value)); }
}
