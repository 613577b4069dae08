// The webpack build checks the types, with a tsconfig.json whose rootDir leaves out those that Next generates.
export default { typescript: { ignoreBuildErrors: true } };
