; `bastore` keeps eight bits in a byte array, and one in a boolean array.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_1
  newarray byte
  astore_1
  aload_1
  iconst_0
  iconst_2
  bastore
  iconst_1
  aload_1
  iconst_0
  baload
  idiv
  pop
  return
.end method
