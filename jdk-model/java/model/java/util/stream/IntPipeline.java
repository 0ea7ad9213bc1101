package model.java.util.stream;

import java.util.function.*;
import model.java.util.*;
import model.jprecheck.*;

/** A sequential stream of {@code int}. */
public abstract class IntPipeline extends Stage implements IntStream {
  //# for $Self $Stream $type $Predicate $Consumer $Unary $Binary $apply $Optional $Box $T:
  //#   IntPipeline IntStream int IntPredicate IntConsumer IntUnaryOperator IntBinaryOperator applyAsInt OptionalInt Integer Int
  //# include Operations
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
  public LongStream asLongStream() { return (LongStream) inSameOrder((Stage) mapToLong(value -> value)); }

  public IntSummaryStatistics summaryStatistics() {
    IntSummaryStatistics summary = new IntSummaryStatistics();
    forEach(value -> summary.accept(value));
    return summary;
  }
}
