; The faulty twin of NarrowResult.
; jvm: java.lang.ArithmeticException
; verdict: unproven
.class public Main
.super java/lang/Object

.method static small()B
  .limit stack 1
  sipush 256
  ireturn
.end method

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_1
  invokestatic Main/small()B
  idiv
  pop
  return
.end method
