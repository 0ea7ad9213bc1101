; A store to a boolean field keeps the lowest bit.
; jvm: returns
; verdict: proven
.class public Main
.super java/lang/Object

.field static flag Z

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_3
  putstatic Main/flag Z
  iconst_1
  getstatic Main/flag Z
  idiv
  pop
  return
.end method
