export const hoursScore = "hours,score\n1,68\n2,77\n2,81\n3,82\n4,88\n5,90\n";

/** Names that would run as markup, a formula, TeX or R if they were not kept as text. */
export const awkwardNames = `<img src=x>,=1+1,a_b$%,""");q("""
1,4,2,3.5
2,1,7,4.1
3,5,1,8.2
4,2,2,7.7
5,9,4,14.6
6,3,8,9.9
`;
