// Quarto looks a query up as one phrase, in Fuse. This takes its place, and ranks the sections that have every word.
window.Fuse = class {
  // A word of the heading outweighs one of the page's title, which outweighs any number in the text.
  static weights = { section: 4, title: 3, text: 1 };
  static specialised = ["Studies", "Appendices"]; // sections of the sidebar that count half
  static words = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  sections = [];

  add(item) {
    const fields = Object.keys(Fuse.weights).map((field) => [field, ` ${Fuse.words(item[field]).join(" ")} `]);
    this.sections.push({ item, ...Object.fromEntries(fields) });
  }

  search(query, { limit }) {
    const words = Fuse.words(query), phrase = ` ${words.join(" ")} `;
    const score = (section, text) =>
      Object.entries(Fuse.weights).reduce((sum, [field, weight]) => {
        const count = section[field].split(text).length - 1;
        return sum + (weight * count) / (count + 1);
      }, 0);
    const found = this.sections.flatMap((section) => {
      const scores = words.map((word) => score(section, ` ${word}`)); // "band" finds "bands"
      if (!scores.every(Boolean)) return [];
      const named = (section.item.section || section.item.title).toLowerCase() === query.trim().toLowerCase();
      const share = Fuse.specialised.includes(section.item.crumbs?.[0]) ? 0.5 : 1;
      return [{ item: section.item, named, score: share * scores.reduce((a, b) => a + b, score(section, phrase)) }];
    });
    return found.sort((a, b) => b.named - a.named || b.score - a.score).slice(0, limit);
  }
};
