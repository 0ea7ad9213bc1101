; A loop with two entries.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_4
  istore_1
  aload_0
  arraylength
  ifeq Second
First:
  iconst_1
  iload_1
  idiv
  pop
Second:
  iinc 1 -1
  iload_1
  ifgt First
  return
.end method
