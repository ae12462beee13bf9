/** A game and its tree, from one of the entries that the exporter writes into the page. */
export async function unpackGame(entry) {
  const bytes = Uint8Array.from(atob(entry.packed), (character) => character.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(text).json();
  const nodes = content.nodes.map(([guess, weight, children]) => ({ guess, weight, children }));
  const answers = nodes
    .filter((node) => node.weight !== null)
    .map((node) => ({ word: node.guess, weight: node.weight }))
    .sort((one, other) => other.weight - one.weight || (one.word < other.word ? -1 : 1));
  return { ...entry, ...content, nodes, answers };
}
