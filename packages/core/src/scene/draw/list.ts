/** A list that is refilled on every frame. An array would give up its memory each time that it was emptied. */
export class List<Item> {
  /** Those from `length` on are left over. */
  readonly items: Item[] = [];
  length = 0;

  push(item: Item): void {
    this.items[this.length++] = item;
  }
}
