; Each call of a subroutine returns to its own caller, with its own types in the locals.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_0
  istore_1
  aload_0
  astore_3
  jsr Add
  aload_3
  arraylength
  istore_3
  jsr Add
  iload_3
  pop
  iconst_1
  iload_1
  iconst_1
  isub
  idiv
  pop
  return
Add:
  astore_2
  iinc 1 1
  ret 2
.end method
